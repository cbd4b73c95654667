// Each failure is a runtime.Error with Go's text.

package main

import (
	"fmt"
	"runtime"
)

func try(f func()) {
	defer func() {
		err := recover().(runtime.Error)
		fmt.Printf("%T: %v\n", err, err)
	}()
	f()
}

func main() {
	zero, minus, big := 0, -1, uint64(1<<63)
	s, text, array := make([]int, 2, 4), "abc", new([3]int)
	var boxed any = 1
	try(func() { _ = 1 / zero })
	try(func() { _ = 1 << minus })
	try(func() { _ = s[zero+2] })
	try(func() { _ = s[minus] })
	try(func() { _ = s[big] })
	try(func() { _ = s[:zero+5] })
	try(func() { _ = s[zero+3:] })
	try(func() { _ = s[minus:] })
	try(func() { _ = s[1:zero:3] })
	try(func() { _ = s[: zero+3 : 2] })
	try(func() { _ = s[: 1 : zero+5] })
	try(func() { _ = text[:zero+4] })
	try(func() { _ = array[:zero+4] })
	try(func() { _ = [3]int(s) })
	try(func() { _ = make([]int, minus) })
	try(func() { _ = make([]int, 1, zero) })
	try(func() { fmt.Println(*(*int)(nil)) })
	try(func() { map[int]int(nil)[0] = 1 })
	try(func() { _ = boxed.(string) })
	try(func() { _ = boxed.(error) })
	try(func() { _ = error(nil).(runtime.Error) })
	try(func() { _ = error(nil).(*runtime.PanicNilError) })
	try(func() { _ = any(s) == any(s) })
	try(func() { panic(nil) })
}

// Output:
// runtime.errorString: runtime error: integer divide by zero
// runtime.errorString: runtime error: negative shift amount
// runtime.boundsError: runtime error: index out of range [2] with length 2
// runtime.boundsError: runtime error: index out of range [-1]
// runtime.boundsError: runtime error: index out of range [9223372036854775808] with length 2
// runtime.boundsError: runtime error: slice bounds out of range [:5] with capacity 4
// runtime.boundsError: runtime error: slice bounds out of range [3:2]
// runtime.boundsError: runtime error: slice bounds out of range [-1:]
// runtime.boundsError: runtime error: slice bounds out of range [1:0:]
// runtime.boundsError: runtime error: slice bounds out of range [:3:2]
// runtime.boundsError: runtime error: slice bounds out of range [::5] with capacity 4
// runtime.boundsError: runtime error: slice bounds out of range [:4] with length 3
// runtime.boundsError: runtime error: slice bounds out of range [:4] with length 3
// runtime.boundsError: runtime error: cannot convert slice with length 2 to array or pointer to array with length 3
// runtime.errorString: runtime error: makeslice: len out of range
// runtime.errorString: runtime error: makeslice: cap out of range
// runtime.errorString: runtime error: invalid memory address or nil pointer dereference
// runtime.plainError: assignment to entry in nil map
// *runtime.TypeAssertionError: interface conversion: interface {} is int, not string
// *runtime.TypeAssertionError: interface conversion: int is not error: missing method Error
// *runtime.TypeAssertionError: interface conversion: interface is nil, not runtime.Error
// *runtime.TypeAssertionError: interface conversion: error is nil, not *runtime.PanicNilError
// runtime.errorString: runtime error: comparing uncomparable type []int
// *runtime.PanicNilError: panic called with nil argument
