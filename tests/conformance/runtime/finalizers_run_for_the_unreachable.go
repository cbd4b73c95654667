// An object is finalized after its last use, even while its variable is in scope, and not before KeepAlive.

package main

import (
	"fmt"
	"runtime"
	"time"
)

type resource struct {
	name string
	data [8]int
}

var finalized = make(chan string, 10)

func open(name string) *resource {
	r := &resource{name: name}
	runtime.SetFinalizer(r, func(r *resource) { finalized <- r.name })
	return r
}

func await() {
	for {
		runtime.GC()
		select {
		case name := <-finalized:
			fmt.Println("finalized", name)
			return
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func main() {
	dropped, kept := open("dropped"), open("kept")
	runtime.SetFinalizer(open("withdrawn"), nil)
	fmt.Println(dropped.name)
	await()
	runtime.KeepAlive(kept)
	await()
	runtime.AddCleanup(new(resource), func(name string) { finalized <- name }, "by cleanup")
	await()
}

// Output:
// dropped
// finalized dropped
// finalized kept
// finalized by cleanup
