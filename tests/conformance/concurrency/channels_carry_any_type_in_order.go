// Values keep their order and their sign through a buffer, past it and without one.

package main

import "fmt"

func pass[T any](values ...T) {
	for capacity := range 3 {
		c := make(chan T, capacity)
		go func() {
			for _, v := range values {
				c <- v
			}
			close(c)
		}()
		var got []T
		for v := range c {
			got = append(got, v)
		}
		fmt.Print(got)
	}
	fmt.Println()
}

func main() {
	pass[int8](-1, 2, -3, 4)
	pass[int32](-1, 2, -3, 4)
	pass[float32](1.5, -2.5, 3.5)
	pass("a", "b", "c", "d")
	pass(struct{}{}, struct{}{}, struct{}{})
	pass([3]int16{-1, 2, 3}, [3]int16{4, 5, -6}, [3]int16{})
	pass[any](1, "two", nil, [5]int{4: 1})
}

// Output:
// [-1 2 -3 4][-1 2 -3 4][-1 2 -3 4]
// [-1 2 -3 4][-1 2 -3 4][-1 2 -3 4]
// [1.5 -2.5 3.5][1.5 -2.5 3.5][1.5 -2.5 3.5]
// [a b c d][a b c d][a b c d]
// [{} {} {}][{} {} {}][{} {} {}]
// [[-1 2 3] [4 5 -6] [0 0 0]][[-1 2 3] [4 5 -6] [0 0 0]][[-1 2 3] [4 5 -6] [0 0 0]]
// [1 two <nil> [0 0 0 0 1]][1 two <nil> [0 0 0 0 1]][1 two <nil> [0 0 0 0 1]]
