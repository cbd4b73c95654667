package main

import (
	"fmt"
	"iter"
)

func upTo(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		defer fmt.Print("]")
		fmt.Print("[")
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

func find(wanted int) (int, string) {
	for i := range upTo(3) {
		for j := range upTo(3) {
			defer fmt.Print(" deferred", i, j)
			if i*3+j == wanted {
				return i, "found"
			}
			if j == 1 {
				break
			}
		}
	}
	return -1, "absent"
}

func main() {
outer:
	for i := range upTo(4) {
		for j := range upTo(4) {
			switch {
			case j > i:
				continue outer
			case i == 2 && j == 1:
				goto done
			case j == 0:
				break
			default:
				continue
			}
			fmt.Print(i, j)
		}
	}
done:
	fmt.Println()
	row, verdict := find(4)
	fmt.Println("", row, verdict)
	row, verdict = find(2)
	fmt.Println("", row, verdict)
}

// Output:
// [[0 0][1 0][2 0]]
// [[][]] deferred1 1 deferred1 0 deferred0 1 deferred0 0 1 found
// [[][][]] deferred2 1 deferred2 0 deferred1 1 deferred1 0 deferred0 1 deferred0 0 -1 absent
