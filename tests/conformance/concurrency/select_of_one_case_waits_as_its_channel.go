// fails 2 "deadlock!\n\ngoroutine 1 \[chan send\]:\n"

package main

func main() {
	select {
	case make(chan int) <- 1:
	}
}
