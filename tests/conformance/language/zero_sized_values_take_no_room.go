package main

import (
	"fmt"
	"unsafe"
)

type none struct{}

func (none) pass(_ none, n int8, _ [0]int) (none, int8, [0]string) { return none{}, -n, [0]string{} }

func main() {
	defer func() { fmt.Println(recover()) }()
	a, n, b := none{}.pass(none{}, 3, [0]int{})
	c := make(chan none, 1)
	c <- a
	many := make([]none, 1<<40)
	many = append(many[1<<39:], <-c)
	held := func() (none, int8) { return a, n }
	var p *none
	fmt.Println(held())
	fmt.Println(b, len(many), any(a) == any(none{}), map[none][0]int{{}: {}}, unsafe.Sizeof(struct {
		int8
		none
	}{}))
	a = *p
}

// Output:
// {} -3
// [] 549755813889 true map[{}:[]] 2
// runtime error: invalid memory address or nil pointer dereference
