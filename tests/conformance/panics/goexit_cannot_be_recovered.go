// Recovering a panic that interrupted a Goexit resumes the Goexit, and a Goexit ends a panic.

package main

import (
	"fmt"
	"runtime"
)

func run(f func()) {
	done := make(chan bool)
	go func() {
		defer close(done)
		f()
		fmt.Println("unreachable")
	}()
	<-done
}

func main() {
	run(func() {
		defer func() { fmt.Println("then", recover()) }()
		defer func() { fmt.Println("caught", recover()) }()
		defer panic("interruption")
		runtime.Goexit()
	})
	run(func() {
		defer func() { fmt.Println("left", recover()) }()
		defer runtime.Goexit()
		panic("abandoned")
	})
}

// Output:
// caught interruption
// then <nil>
// left <nil>
