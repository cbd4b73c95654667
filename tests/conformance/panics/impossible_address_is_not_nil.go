// fails 2 "^unexpected fault address 0x0\nfatal error: fault\n"
// The processor names no address when its upper bits are set, and yet this is no nil pointer to recover from.

package main

import "unsafe"

var address uintptr = 1 << 63

func main() {
	defer func() { recover() }()
	println(*(*int)(unsafe.Pointer(address)))
}
