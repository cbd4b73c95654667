package main

import "fmt"

func main() {
	a := [3]int{1, 2, 3}
	var seen []int
	for i, v := range a {
		a[2-i] = 0
		seen = append(seen, v)
	}
	a = [3]int{1, 2, 3}
	for i, v := range &a {
		a[2-i] = 0
		seen = append(seen, v)
	}
	s := []int{1, 2, 3}
	for i, v := range s {
		s[2] = 9
		s = append(s, i)
		seen = append(seen, v)
	}
	n := 3
	for i := range n {
		n = 0
		i += 10
		seen = append(seen, i)
	}
	fmt.Println(seen)

	x, i := []int{5, 6, 7}, 1
	for i, x[i] = range []int{10, 20, 30} {
	}
	var small uint8
	for small = range 200 {
	}
	var boxed any
	for _, boxed = range "\xffé" {
	}
	fmt.Println(x, i, small, boxed)
}

// Output:
// [1 2 3 1 2 0 1 2 9 10 11 12]
// [20 30 7] 2 199 233
