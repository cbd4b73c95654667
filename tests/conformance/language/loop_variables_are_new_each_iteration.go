package main

import "fmt"

func main() {
	var reads []func() int
	var pointers []*int
	for i, step := 0, func() {}; i < 6; i++ {
		step()
		reads = append(reads, func() int { return i })
		if i == 2 {
			i++
			continue
		}
		pointers = append(pointers, &i)
	}
	for i := 0; func() bool { reads = append(reads, func() int { return i }); return i < 2 }(); i++ {
	}
	for i := range 2 {
		reads = append(reads, func() int { i += 10; return i })
	}
	for _, r := range "aé" {
		reads = append(reads, func() int { return int(r) })
	}
	n := 0
again:
	v := n * n
	reads = append(reads, func() int { v++; return v })
	if n++; n < 3 {
		goto again
	}
	var values []int
	for _, read := range reads {
		values = append(values, read())
	}
	for _, p := range pointers {
		values = append(values, *p)
	}
	fmt.Println(values)
}

// Output:
// [0 1 3 4 5 0 1 2 10 11 97 233 1 2 5 0 1 4 5]
