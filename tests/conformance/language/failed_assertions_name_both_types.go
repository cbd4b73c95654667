package main

import (
	"fmt"
	"io"
	"os"
)

type mine int

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func as[T any](v any) T { return v.(T) }

func main() {
	var none error
	outer := any(mine(1))
	type mine int
	try(func() { _ = outer.(string) })
	try(func() { _ = outer.(mine) })
	try(func() { _ = outer.(fmt.Stringer) })
	try(func() { _ = none.(*os.PathError) })
	try(func() { _ = none.(any) })
	try(func() { _ = io.EOF.(interface{ Timeout() bool }) })
	try(func() { as[[]int](1) })
	try(func() { as[error](nil) })
}

// Output:
// interface conversion: interface {} is main.mine, not string
// interface conversion: interface {} is main.mine, not main.mine (types from different scopes)
// interface conversion: main.mine is not fmt.Stringer: missing method String
// interface conversion: error is nil, not *fs.PathError
// interface conversion: interface is nil, not interface {}
// interface conversion: *errors.errorString is not interface { Timeout() bool }: missing method Timeout
// interface conversion: interface {} is int, not []int
// interface conversion: interface is nil, not error
