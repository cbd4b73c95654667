// A fault in the first page is a panic that can be recovered.

package main

import (
	"fmt"
	"unsafe"
)

func read(address uintptr) (value int) {
	defer func() { fmt.Println(recover()) }()
	return *(*int)(unsafe.Pointer(address))
}

func main() {
	read(8)
	read(64)
}

// Output:
// runtime error: invalid memory address or nil pointer dereference
// runtime error: invalid memory address or nil pointer dereference
