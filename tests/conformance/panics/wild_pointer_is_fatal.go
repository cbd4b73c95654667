// fails 2 "(?s)^unexpected fault address 0x2000dead0000\nfatal error: fault\n\[signal SIGSEGV.*main\.poke\(.*\.go:11"
// The fault is reported at the script's line, after what the script has printed.

package main

import (
	"fmt"
	"unsafe"
)

func poke(address uintptr) { *(*int)(unsafe.Pointer(address)) = 1 }

func main() {
	defer func() { recover() }()
	fmt.Println("before")
	poke(0x2000dead0000)
}
