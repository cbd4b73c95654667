package main

import "fmt"

type t struct{ n int }

func (v t) value(more ...any)       { fmt.Println("value", v.n, more) }
func (v *t) pointer() (int, string) { fmt.Println("pointer", v.n); return 0, "" }
func two() (int, string)            { return 1, "two" }

func main() {
	m, s, c := map[int]int{1: 1, 2: 2}, []byte("..."), make(chan int)
	defer func() { _, open := <-c; fmt.Println(m, string(s), open, recover()) }()
	var none func(int)
	v, k := t{1}, 1
	var i interface{ value(...any) } = v
	defer v.value(k)
	defer v.pointer()
	defer i.value(two())
	defer delete(m, k)
	defer copy(s, "ab")
	defer close(c)
	defer none(k)
	defer recover()
	v.n, k, i, none = 2, 2, nil, func(int) {}
}

// Output:
// value 1 [1 two]
// pointer 2
// value 1 [1]
// map[2:2] ab. false runtime error: invalid memory address or nil pointer dereference
