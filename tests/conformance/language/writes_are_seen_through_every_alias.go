package main

import "fmt"

type pair struct{ a, b int }

var total int

func bump()                      { total++ }
func both(p, q *int) int         { *p = 1; *q = 2; return *p }
func swap(p *pair)               { p.a, p.b = p.b, p.a }
func spoil(p pair, a [2]int) int { p.a++; a[0]++; return p.a + a[0] }

func main() {
	x := 0
	p := pair{1, 2}
	before := p
	swap(&p)
	a := [2]int{5, 6}
	s := a[:]
	old := a[1]
	s[1] = 7
	for i := 0; i < 3 && total < 2; i++ {
		bump()
	}
	fmt.Println(both(&x, &x), before, p, old, a, spoil(p, a), p, a, total)

	grid := [][]int{{1, 2}, {3, 4}}
	row := grid[0]
	grid[0] = grid[1]
	grid[0][0], row[0] = row[0]*10, grid[1][0]*10
	i, j := 1, 2
	for range 3 {
		i, j = j, i+j
	}
	k := i
	i++
	fmt.Println(grid, row, i, j, k)
}

// Output:
// 2 {1 2} {2 1} 6 [5 7] 9 {2 1} [5 7] 2
// [[10 4] [10 4]] [30 2] 6 8 5
