package main

import (
	"fmt"
	"io"
)

type alias = struct{ n byte }
type tagged = struct {
	n byte `json:"n"`
}
type box[T any] struct{}

func main() {
	fmt.Println(any(alias{}) == any(struct{ n uint8 }{}), any(alias{}) == any(tagged{}), any(alias{}) == any(alias(tagged{})))
	fmt.Println(any(box[rune]{}) == any(box[int32]{}), any(box[any]{}) == any(box[interface{ any }]{}), any(box[int]{}) == any(box[uint]{}))
	_, named := any(func(a int) (b error) { return }).(func(int) error)
	_, variadic := any(func(...int) {}).(func([]int))
	_, directed := any(make(chan int)).(<-chan int)
	_, reordered := any((*io.ReadWriter)(nil)).(*interface {
		io.Writer
		io.Reader
	})
	fmt.Println(named, variadic, directed, reordered)
	fmt.Printf("%T\n%T\n%T\n", struct {
		alias
		*box[tagged]
		error
	}{}, make(chan (<-chan func(...rune) (a, b any))), (*interface {
		io.Closer
		m()
	})(nil))
}

// Output:
// true false true
// true true false
// true false false false
// struct { struct { n uint8 }; *main.box[struct { main.n uint8 "json:\"n\"" }]; error }
// chan (<-chan func(...int32) (interface {}, interface {}))
// *interface { Close() error; main.m() }
