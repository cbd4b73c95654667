package main

import (
	"fmt"
	"reflect"
	"strconv"
)

type (
	state   func(int) (state, string)
	nest    []nest
	ring    *ring
	pipe    chan pipe
	menu    map[string]menu
	visitor interface {
		visit(struct{ visitor }) visitor
	}
	even struct{ odd *odd }
	odd  [2]even
)

type walker int

func (w walker) visit(struct{ visitor }) visitor { return w + 1 }
func idle(n int) (state, string)                 { return idle, strconv.Itoa(n) }

func main() {
	s, _ := idle(1)
	_, text := s(2)
	var r ring
	r = &r
	p := make(pipe, 1)
	p <- p
	fmt.Println(text, nest{{}, {{}, nil}}, ***r == r, <-p == p, menu{"a": {"b": nil}}, odd{}, walker(1).visit(struct{ visitor }{}))
	fmt.Printf("%T %T %T %v\n", s, r, *r, reflect.TypeFor[visitor]().Method(0).Type)
}

// Output:
// 2 [[] [[] []]] true true map[a:map[b:map[]]] [{<nil>} {<nil>}] 2
// main.state main.ring main.ring func(struct { main.visitor }) main.visitor
