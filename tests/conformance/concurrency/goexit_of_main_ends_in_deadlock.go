// fails 2 "fatal error: no goroutines \(main called runtime.Goexit\) - deadlock!"
// The other goroutines run on until none is left.

package main

import (
	"fmt"
	"runtime"
)

func main() {
	left := make(chan bool)
	go func() { <-left; fmt.Println("still running") }()
	defer close(left)
	runtime.Goexit()
}
