package main

import (
	"fmt"
	"io"
)

func counter() (next func() int, reset func()) {
	n := 0
	return func() int { n++; return n }, func() { func() { n = 0 }() }
}

func fromParameter(n int, a [40]int) func() int {
	f := func() int { return n + a[39] }
	n *= 2
	a[39]++
	return f
}

func main() {
	next, reset := counter()
	other, _ := counter()
	fmt.Println(next(), next(), other())
	reset()

	first, err := 1, error(nil)
	peek := func() error { return err }
	second, err := 2, io.EOF
	var fib func(int) int
	fib = func(n int) int {
		if n < 2 {
			return n
		}
		return fib(n-1) + fib(n-2)
	}
	var key string
	last := func() string { return key }
	for key = range map[string]int{"k": 1} {
	}
	var got struct{ n int }
	read := func() int { return got.n }
	c := make(chan int, 1)
	c <- 4
	select {
	case got.n = <-c:
	}
	fmt.Println(next(), fromParameter(1, [40]int{})(), first, second, peek(), fib(10), last(), read())
}

// Output:
// 1 2 1
// 1 3 1 2 EOF 55 k 4
