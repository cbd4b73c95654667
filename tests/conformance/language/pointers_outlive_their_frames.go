package main

import (
	"fmt"
	"unsafe"
)

type node struct {
	next *node
	n    int
}
type holder struct{ p *int }

var kept []*int

func keep(p *int)            { kept = append(kept, p) }
func same(p *int) *int       { return p }
func into(h *holder, p *int) { h.p = p }
func (n *node) field() *int  { return &n.n }

func leak(way int) *int {
	x := way
	switch way {
	case 0:
		return same(&x)
	case 1:
		var h holder
		into(&h, &x)
		return h.p
	case 2:
		return any(&x).(*int)
	case 3:
		return map[int]*int{0: &x}[0]
	case 4:
		a := [2]int{x, x}
		return &a[:][1]
	case 5:
		n := node{n: x}
		return n.field()
	case 6:
		p := &x
		q := &p
		return *q
	case 7:
		return func() *int { return &x }()
	case 8:
		c := make(chan *int, 1)
		c <- &x
		return <-c
	case 9:
		s := make([]int, 2)
		s[1] = x
		return &s[way-8]
	case 10:
		return (*int)(unsafe.Add(unsafe.Pointer(&x), 0))
	case 11:
		to := make([]*int, 1)
		copy(to, []*int{&x})
		return to[0]
	}
	return func(all ...int) *int { return &all[0] }(x)
}

func main() {
	for way := range 13 {
		keep(leak(way))
	}
	var list *node
	for i := range 3 {
		n := node{list, i}
		list = &n
	}
	var previous *int
	for i := range 3 {
		current := new(int)
		*current += i
		if previous != nil {
			fmt.Print(*previous, *current, previous == current, " ")
		}
		previous = current
	}
	for _, p := range kept {
		fmt.Print(*p, " ")
	}
	fmt.Println(list.n, list.next.n, list.next.next.n)
}

// Output:
// 0 1 false 1 2 false 0 1 2 3 4 5 6 7 8 9 10 11 12 2 1 0
