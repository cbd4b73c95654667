// Small functions, closures and iterators are inlined, and still show as calls to runtime.Caller and recover.

package main

import (
	"fmt"
	"runtime"
	"slices"
)

func callers() (names []string) {
	for depth := 1; len(names) == 0 || names[len(names)-1][:10] != "main.main:"; depth++ {
		pc, _, line, _ := runtime.Caller(depth)
		names = append(names, fmt.Sprint(runtime.FuncForPC(pc).Name(), ":", line))
	}
	return names
}

func inner() []string { return callers() }
func outer() []string { return inner() }

func tooDeepToRecover() any { return recover() }

func main() {
	for range 1 {
		fmt.Println(outer())
	}
	defer func() {
		viaClosure := func() any { return recover() }
		fmt.Println(tooDeepToRecover(), viaClosure(), recover())
	}()
	at := func(s []int, i int) int { return s[i] }
	for i := range slices.Values([]int{1, 2}) {
		fmt.Println(at([]int{7, 8}, i))
	}
}

// Output:
// [main.inner:19 main.outer:20 main.main:26]
// 8
// <nil> <nil> runtime error: index out of range [2] with length 2
