// A call through a variable runs the closure that the variable holds by then.

package main

import "fmt"

func adder(n int) func(int) int { return func(x int) int { return x + n } }

func twice(f func(int) int, x int) int { return f(f(x)) }

func main() {
	f := adder(1)
	for i := range 4 {
		fmt.Print(f(10), " ")
		if i == 1 {
			f = func(x int) int { return x * i * 3 }
		} else if i == 2 {
			f = adder(100)
		}
	}
	g, h := adder(2), adder(3)
	g, h = h, g
	replace := func() int { g = adder(50); return 0 }
	fmt.Println(twice(g, 0), twice(h, 0), replace(), twice(g, 0))

	var none func()
	defer func() { fmt.Println(recover()) }()
	none()
}

// Output:
// 11 11 30 110 6 4 0 100
// runtime error: invalid memory address or nil pointer dereference
