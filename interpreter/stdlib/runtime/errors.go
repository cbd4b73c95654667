package runtime

import (
	"internal/sched"
	"unsafe"
)

type Error interface {
	error
	RuntimeError()
}

// The VM makes values of the next four types, and knows that each is one string.
// Their names are Go's, since %T shows them.

type errorString string

func (e errorString) Error() string { return "runtime error: " + string(e) }
func (errorString) RuntimeError()   {}

type plainError string

func (e plainError) Error() string { return string(e) }
func (plainError) RuntimeError()   {}

type boundsError struct{ message string }

func (e boundsError) Error() string { return "runtime error: " + e.message }
func (boundsError) RuntimeError()   {}

type TypeAssertionError struct{ message string }

func (e *TypeAssertionError) Error() string { return e.message }
func (*TypeAssertionError) RuntimeError()   {}

type PanicNilError struct{ _ [0]*PanicNilError }

func (*PanicNilError) Error() string { return "panic called with nil argument" }
func (*PanicNilError) RuntimeError() {}

// describePanics is called by the VM before it reports panics that nobody recovered. It is given
// their values as an array that ends with nil, and replaces those that can describe themselves.
func describePanics(values **any) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case string:
			sched.Fatal("panic while printing panic value: " + failure)
		default:
			sched.Fatal("panic while printing panic value: type " + typeName(failure))
		}
	}()
	for ; *values != nil; values = (**any)(unsafe.Add(unsafe.Pointer(values), unsafe.Sizeof(values))) {
		switch value := (**values).(type) {
		case error:
			**values = value.Error()
		case interface{ String() string }:
			**values = value.String()
		}
	}
}

func typeName(value any) string
