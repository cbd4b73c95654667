// The defer statement itself succeeds.

package main

import "fmt"

func main() {
	defer func() { fmt.Println(recover()) }()
	var f func()
	defer f()
	fmt.Println("deferred")
}

// Output:
// deferred
// runtime error: invalid memory address or nil pointer dereference
