package main

import "fmt"

func pointer[T any](v T) *T { return new(v) }

func main() {
	x := [3]int{1}
	a, b, c, d := new(x), new(1.5), new(x[0] > 0), new(error)
	a[0]++
	fmt.Printf("%v %v %T %v %v %v %v\n", x, *a, b, *c, *d, **new(new('a')), *pointer[any](nil))
}

// Output:
// [1 0 0] [2 0 0] *float64 true <nil> 97 <nil>
