// What seems the same on every round of a loop is still read afresh if it changes, and panics only when it is reached.

package main

import (
	"fmt"
	"reflect"
	"sync/atomic"
	"unsafe"
)

type table struct {
	cells []int
	fixed [2][2]int
}

func attempt(name string, work func() int) {
	defer func() {
		if failure := recover(); failure != nil {
			fmt.Println(name, failure)
		}
	}()
	fmt.Println(name, work())
}

var rounds int

func sumFrom(first int, rows [][]int, row int, t *table) (sum int) {
	for rounds = 0; rounds < 3; rounds++ {
		if rounds >= first {
			sum += rows[row][0] + t.fixed[row][1]
		}
	}
	return sum
}

func sumOfTable(value any) (sum int) {
	for i := range 2 {
		switch t := value.(type) {
		case *table:
			sum += t.cells[i]
		}
	}
	return sum
}

var shared = []int{1}

func main() {
	rows, t := [][]int{{1, 2}, {3, 4}, {5, 6}}, &table{cells: []int{5, 6, 7}}
	attempt("never reached", func() int { return sumFrom(9, rows, 7, nil) })
	attempt("outside the slice", func() int { return sumFrom(2, rows, -1, t) })
	attempt("outside the array", func() int { return sumFrom(1, rows, 2, t) })
	fmt.Println("after", rounds)
	attempt("nil", func() int { return sumFrom(0, rows, 0, nil) })
	attempt("no pointer", func() int { return sumOfTable(8) + sumOfTable(t) })

	attempt("row replaced", func() (sum int) {
		for i := range 3 {
			sum += rows[0][0]
			rows[0] = rows[i]
		}
		return sum
	})
	attempt("header patched", func() (sum int) {
		header := (*reflect.SliceHeader)(unsafe.Pointer(&t.cells))
		for i := range 3 {
			sum += t.cells[i]
			header.Len--
		}
		return sum
	})
	attempt("published", func() (sum int) {
		var state struct{ waiting, ready atomic.Bool }
		go func() {
			for !state.waiting.Load() {
			}
			shared = []int{2}
			state.ready.Store(true)
		}()
		state.waiting.Store(true)
		for sum == 0 {
			if state.ready.Load() {
				sum += shared[0]
			}
		}
		return sum
	})
}

// Output:
// never reached 0
// outside the slice runtime error: index out of range [-1]
// outside the array runtime error: index out of range [2] with length 2
// after 1
// nil runtime error: invalid memory address or nil pointer dereference
// no pointer 11
// row replaced 5
// header patched runtime error: index out of range [2] with length 1
// published 2
