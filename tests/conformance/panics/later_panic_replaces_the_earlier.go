// One that is recovered inside the deferred call leaves the earlier one in force.

package main

import "fmt"

func f() (result string) {
	defer func() { result += fmt.Sprint(" ", recover(), recover()) }()
	defer func() {
		defer func() { result += fmt.Sprint(recover()) }()
		panic("third")
	}()
	defer panic("second")
	panic("first")
}

func main() { fmt.Println(f()) }

// Output:
// third second<nil>
