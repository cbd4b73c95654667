package main

import (
	"fmt"
	"runtime"
)

func where() string {
	pc, _, line, _ := runtime.Caller(1)
	return fmt.Sprint(runtime.FuncForPC(pc).Name(), ":", line-start)
}

var _, _, start, _ = runtime.Caller(0)

type t[T any] struct{}

func (t[T]) value() string    { return where() }
func (*t[T]) pointer() string { return where() }
func plain() string {
	return fmt.Sprint(1,
		where())
}

func init() { fmt.Println(where()) }

func main() {
	bound := t[int]{}.value
	fmt.Println(bound(), new(t[bool]).pointer(), plain())
	defer func() { fmt.Println(where()) }()
}

// Output:
// main.init.0:11
// main.t[...].value:4 main.(*t[...]).pointer:5 1main.plain:8
// main.main.func1:16
