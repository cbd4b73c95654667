package main

import "fmt"

type pairs func(func(int8, string) bool)

func main() {
	var all pairs = func(yield func(int8, string) bool) { _ = yield(-1, "a") && yield(-2, "b") }
	var key any
	names := map[int]string{}
	n := 0
	for key, names[n] = range all {
		n++
	}
	fmt.Println(key, names, n)

	var later []func() string
	total := [20]int{}
	for k, v := range all {
		total[-k]++
		later = append(later, func() string { v += "!"; return fmt.Sprint(k, v, n) })
		n++
	}
	fmt.Println(later[0](), later[1](), later[0](), total[:3])
}

// Output:
// -2 map[0:a 1:b] 2
// -1a!4 -2b!4 -1a!!4 [0 1 1]
