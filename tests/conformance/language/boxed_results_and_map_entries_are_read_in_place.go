// The specification leaves this order open; it is that of Go's compiler.
package main

import "fmt"

var count int

//go:noinline
func bump() int {
	count++
	return count
}

func main() {
	// A bool or an array that is computed for an interface is ready before a later call. An int is not.
	fmt.Println(count == 0, [2]int{count, count}, count+10, bump())
	// Each entry of a map literal is a statement of its own.
	fmt.Println(map[string]int{"a": count, "b": bump(), "c": count, "d": bump()})
}

// Output:
// true [0 0] 11 1
// map[a:1 b:2 c:2 d:3]
