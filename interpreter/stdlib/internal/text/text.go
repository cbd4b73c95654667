// Package text holds what packages strings and bytes have in common.
package text

import "unsafe"

// View shares the bytes, which must not change while the string is in use.
func View(bytes []byte) string { return unsafe.String(unsafe.SliceData(bytes), len(bytes)) }

// Reallocate copies the bytes to an array of at least the given capacity, rounded up as Go's allocator would.
func Reallocate(bytes []byte, capacity int) []byte

// CheckRepeat panics, in the name of a package, unless a text of this size can be repeated count times.
func CheckRepeat(packageName string, size, count int) {
	if count < 0 {
		panic(packageName + ": negative Repeat count")
	}
	if size > 0 && count > (1<<63-1)/size {
		panic(packageName + ": Repeat output length overflow")
	}
}
