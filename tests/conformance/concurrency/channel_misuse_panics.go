// Closing twice, closing nil, sending after close and a negative size are run-time errors.

package main

import (
	"fmt"
	"runtime"
)

func try(f func()) {
	defer func() { fmt.Println(recover().(runtime.Error)) }()
	f()
}

func main() {
	closed := make(chan int, 1)
	close(closed)
	size := -1
	try(func() { close(closed) })
	try(func() { close((chan int)(nil)) })
	try(func() { closed <- 1 })
	try(func() {
		select {
		case closed <- 1:
		default:
		}
	})
	try(func() { _ = make(chan int, size) })
}

// Output:
// close of closed channel
// close of nil channel
// send on closed channel
// send on closed channel
// makechan: size out of range
