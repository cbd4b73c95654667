// An update in place gives what the load, the operation and the store would, when the operands overlap.

package main

import "fmt"

type cell struct {
	n    int
	x, y float64
	list []int
}

var total int

func bump() int { total += 10; return 1 }

func main() {
	c := &cell{n: 3, x: 2, y: 5, list: make([]int, 1, 4)}
	same := c
	for range 2 {
		c.n += same.n
		c.x += same.x * c.x
		c.y -= c.y * same.x
		before := c.list
		c.list = append(same.list, len(c.list))
		fmt.Println(*c, before)
	}

	s := []int{1, 2, 0}
	i := 0
	i, s[i] = s[i], 9
	s[i], s[s[i]] = s[s[i]], 7
	total = 1
	kept := total
	total = kept + bump() + total
	fmt.Println(i, s, kept, total)

	bytes := []byte("ab")
	m := map[string]int{"ab": 1}
	text := string(bytes)
	found, equal := m[text], text == "ab"
	m[string(bytes)]++
	bytes[0] = 'x'
	fmt.Println(found, equal, text, m, m[string(bytes)])
}

// Output:
// {6 6 -25 [0 1]} [0]
// {12 42 1025 [0 1 2]} [0 1]
// 1 [9 0 7] 1 13
// 1 true ab map[ab:2] 0
