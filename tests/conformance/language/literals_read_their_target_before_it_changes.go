package main

import "fmt"

type point struct{ x, y int }
type shape struct {
	corners [3]point
	next    *shape
}

var global = shape{corners: [3]point{1: {1, 2}}}

func flip(s shape) shape {
	return shape{[3]point{s.corners[2], global.corners[1], s.corners[0]}, s.next}
}

func main() {
	p := point{1, 2}
	p = point{p.y, p.x}
	a := [4]int{1, 2, 3, 4}
	a = [4]int{a[3], a[2], 3: a[0]}
	s := &shape{corners: [...]point{{1, 1}, {2, 2}, {3, 3}}}
	*s = shape{corners: [3]point{s.corners[1], s.corners[0]}}
	s = &shape{next: s}
	global = flip(*s.next)
	global = flip(global)
	fmt.Println(p, a, s.next.corners, global.corners)
	for range 2 {
		table := []int8{1, 2, 3, 4, 5, 9: -6, 7}
		nested := map[point][]*point{{1, 1}: {{2, 2}, nil}}
		table[0]++
		nested[point{1, 1}][0].x++
		fmt.Println(table, *nested[point{1, 1}][0])
	}
}

// Output:
// {2 1} [4 3 0 1] [{2 2} {1 1} {0 0}] [{2 2} {1 2} {0 0}]
// [2 2 3 4 5 0 0 0 0 -6 7] {3 2}
// [2 2 3 4 5 0 0 0 0 -6 7] {3 2}
