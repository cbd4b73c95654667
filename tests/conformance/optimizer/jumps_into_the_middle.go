// What is known about a variable holds only on the paths that set it, also in loops made of goto.

package main

import "fmt"

func tangle(n int) (trail []int) {
	step, copied := 1, n
	if n%2 == 1 {
		goto second
	}
first:
	trail = append(trail, step, copied)
	n--
second:
	trail = append(trail, -step)
	if n > 2 {
		step = 2
		goto first
	}
	if copied = n; step < 3 {
		step = 3
		goto second
	}
	return trail
}

func name(n int8) string {
	switch n {
	case -2:
		return "minus two"
	case 0:
		fallthrough
	case 1, 3:
		return "few"
	default:
		return "other"
	case 4, 5, 9:
		return "some"
	}
}

func main() {
	fmt.Println(tangle(3), tangle(4))
	for _, n := range []int8{-128, -3, -2, -1, 0, 2, 3, 9, 10, 127} {
		fmt.Print(name(n), ",")
	}
	fmt.Println()
}

// Output:
// [-1 2 3 -2 -3] [1 4 -1 2 4 -2 -3]
// other,other,minus two,other,few,other,few,some,other,other,
