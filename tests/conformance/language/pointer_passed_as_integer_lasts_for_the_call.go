package main

import (
	"fmt"
	"runtime"
	"sync/atomic"
	"time"
	"unsafe"
)

var finalized atomic.Bool

//go:noinline
//go:uintptrescapes
func collectDuring(_ uintptr) bool {
	runtime.GC()
	time.Sleep(5 * time.Millisecond)
	return finalized.Load()
}

func watched() *[100]byte {
	block := new([100]byte)
	runtime.SetFinalizer(block, func(*[100]byte) { finalized.Store(true) })
	return block
}

func main() {
	fmt.Println(collectDuring(uintptr(unsafe.Pointer(watched()))))
}

// Output:
// false
