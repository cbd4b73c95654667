// Channels and sent values are evaluated on entry, and the left side only of the chosen case.

package main

import "fmt"

func note[T any](name string, value T) T {
	fmt.Println(name)
	return value
}

func main() {
	var never chan int
	ready := make(chan int, 1)
	ready <- 7
	m := map[string]int{}
	var ok bool
	select {
	case note("first channel", never) <- note("value", 1):
	case m[note("unchosen key", "a")] = <-note("second channel", never):
	case m[note("chosen key", "b")], ok = <-note("third channel", ready):
	}
	fmt.Println(m, ok)
}

// Output:
// first channel
// value
// second channel
// third channel
// chosen key
// map[b:7] true
