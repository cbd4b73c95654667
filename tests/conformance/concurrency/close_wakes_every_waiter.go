// Blocked receivers get the zero value, and blocked senders panic, also in a select.

package main

import (
	"fmt"
	"runtime"
)

func main() {
	in, out := make(chan [3]string), make(chan int)
	results := make(chan string)
	report := func() { results <- fmt.Sprint(recover()) }
	go func() { v, ok := <-in; results <- fmt.Sprintf("%q %v", v, ok) }()
	go func() { defer report(); out <- 1 }()
	go func() {
		defer report()
		select {
		case out <- 2:
		case <-make(chan int):
		}
	}()
	runtime.Gosched()
	close(in)
	fmt.Println(<-results)
	close(out)
	fmt.Println(<-results)
	fmt.Println(<-results)
}

// Output:
// ["" "" ""] false
// send on closed channel
// send on closed channel
