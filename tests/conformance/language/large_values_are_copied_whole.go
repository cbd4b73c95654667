package main

import "fmt"

type block struct {
	head  int
	cells [1 << 17]int
}

var spare [1 << 28]byte

func changed(b block) (r block) {
	defer func() { r.head++ }()
	b.cells[1<<16]++
	return b
}

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	var a block
	b := changed(changed(a))
	a, b = b, a
	m := map[int]block{1: a}
	c := make(chan [1000]int, 1)
	c <- [1000]int(a.cells[1<<16:])
	var boxed any = a
	a.head = 9
	fmt.Println(a.cells[1<<16], b.cells[1<<16], m[1].head, (<-c)[0], boxed.(block).head, boxed == m[1], a == b)

	var none *[1 << 31]byte
	try(func() { _ = *none })
	try(func() { _ = none[1<<30] })
	_ = spare
	for i := range spare {
		if i > 0 {
			break
		}
	}
}

// Output:
// 2 0 2 2 2 true false
// runtime error: invalid memory address or nil pointer dereference
// runtime error: invalid memory address or nil pointer dereference
