package main

import "fmt"

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	s := []int{1, 2}
	var p *struct{ x int }
	var m map[int]int
	try(func() { s[0], s[5] = 10, 20 })
	try(func() { s[1], p.x = 30, 40 })
	try(func() { m[0], s[0] = 50, 60 })
	fmt.Println(s)
}

// Output:
// runtime error: index out of range [5] with length 2
// runtime error: invalid memory address or nil pointer dereference
// assignment to entry in nil map
// [10 30]
