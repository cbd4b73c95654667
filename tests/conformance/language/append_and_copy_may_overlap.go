package main

import (
	"fmt"
	"slices"
)

func main() {
	s := []int16{1, 2, 3, 4, 5}
	s = append(s[:1], s[2], s[1], s[3])
	fmt.Println(s)
	s = append(s[:2], s[:3]...)
	fmt.Println(s, copy(s[1:], s), s)
	s[0], s = 9, append(s[:0:0], 7)
	fmt.Println(s, append([]int(nil)) == nil, append([]int(nil), []int{}...) == nil, append([]error{}, nil, nil))
	fmt.Println(len(append([]struct{}{}, struct{}{}, struct{}{})), append([]byte("a"), "bc"...))
	var capacities []int
	grown := new([]int32)
	for range 2000 {
		if *grown = append(*grown, 0); !slices.Contains(capacities, cap(*grown)) {
			capacities = append(capacities, cap(*grown))
		}
	}
	fmt.Println(capacities)
}

// Output:
// [1 3 2 4]
// [1 1 3 1 3] 4 [1 1 3 1 3]
// [7] true true [<nil> <nil>]
// 2 [97 98 99]
// [2 4 8 16 32 64 128 256 512 864 1344 2048]
