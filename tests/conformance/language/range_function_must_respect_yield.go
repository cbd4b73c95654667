package main

import "fmt"

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	try(func() {
		for range func(yield func() bool) { yield(); yield() } {
			break
		}
	})
	try(func() {
		var kept func(int) bool
		for range func(yield func(int) bool) { kept = yield } {
		}
		kept(1)
	})
	try(func() {
		for range func(yield func() bool) { defer func() { recover() }(); yield() } {
			panic(1)
		}
	})
	try(func() {
		for range func(yield func() bool) { defer yield(); yield() } {
			panic(1)
		}
	})
}

// Output:
// runtime error: range function continued iteration after function for loop body returned false
// runtime error: range function continued iteration after whole loop exit
// runtime error: range function recovered a loop body panic and did not resume panicking
// runtime error: range function continued iteration after loop body panic
