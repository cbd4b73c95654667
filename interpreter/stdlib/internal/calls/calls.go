// Package calls makes and calls functions whose signatures are known only at run time.
//
// Arguments and results lie in memory as they do in a frame: each starts on an 8-byte slot, and a
// bool or narrow integer fills its slot. Sizes are in bytes, and a func value is its one word.
package calls

import "unsafe"

// Caller returns a function that calls any func value with these sizes.
func Caller(argumentsSize, resultsSize uintptr) func(function, arguments, results unsafe.Pointer)

// MakeFunc returns a func value that hands its arguments to body, which must fill in every result.
func MakeFunc(argumentsSize, resultsSize uintptr, body func(arguments, results unsafe.Pointer)) unsafe.Pointer
