// Every deferred call on the way runs, and the stack can be used again.

package main

import "fmt"

func dive(depth int, count *int) {
	defer func() { *count++ }()
	if depth == 0 {
		panic("bottom")
	}
	dive(depth-1, count)
}

func attempt() (count int, cause any) {
	defer func() { cause = recover() }()
	dive(30000, &count)
	return -1, nil
}

func main() {
	for range 3 {
		fmt.Println(attempt())
	}
}

// Output:
// 30001 bottom
// 30001 bottom
// 30001 bottom
