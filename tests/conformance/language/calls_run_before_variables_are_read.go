package main

import "fmt"

var n int

func next() int { n++; return n }

func main() {
	fmt.Println(n, next(), n, next())
	fmt.Println(n + next())
	fmt.Println([]int{n, next()}, map[int]int{n: next()})
	local := 1
	bump := func() int { local *= 10; return local }
	a, b, c := local, bump(), local
	fmt.Println(a, b, c)
	local += bump()
	fmt.Println(local)
	s := []int{0, 0, 0}
	i := 0
	s[i] = func() int { i = 2; return 7 }()
	fmt.Println(s)
}

// Output:
// 2 1 2 2
// 6
// [5 4] map[5:5]
// 10 10 10
// 200
// [0 0 7]
