package main

import "fmt"

type inner struct{ x int }
type outer struct {
	*inner
	cells *[2]int
}

func main() {
	first, second := &inner{}, &inner{}
	o := outer{inner: first}
	o.inner, o.x = second, 1
	fmt.Println(*first, *second)

	p := &outer{inner: first}
	p.inner, p.x = second, 2
	fmt.Println(*first, *second)

	a, b := new([2]int), new([2]int)
	o.cells = a
	o.cells, o.cells[1] = b, 3
	fmt.Println(*a, *b)

	s, i := []int{1, 2, 3}, 0
	old := s
	s, i, s[i] = nil, 2, 9
	fmt.Println(old, s, i)
}

// Output:
// {1} {0}
// {2} {0}
// [0 3] [0 0]
// [9 2 3] [] 2
