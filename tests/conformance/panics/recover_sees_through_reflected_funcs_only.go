// A func value that reflect has made is the deferred function itself, but Value.Call is one call too many.

package main

import (
	"fmt"
	"reflect"
)

type guard struct{}

func (guard) Stop() { fmt.Println("inner:", recover()) }

func try(body func()) {
	defer func() { fmt.Println("outer:", recover()) }()
	body()
}

func main() {
	stop := reflect.ValueOf(guard{}).Method(0)
	try(func() {
		defer stop.Interface().(func())()
		panic(1)
	})
	try(func() {
		defer stop.Call(nil)
		panic(2)
	})
}

// Output:
// inner: 1
// outer: <nil>
// inner: <nil>
// outer: 2
