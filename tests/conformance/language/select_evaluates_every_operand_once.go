package main

import "fmt"

func note[T any](label string, v T) T { fmt.Print(label, " "); return v }

func main() {
	full := make(chan int8, 1)
	var never chan any
	got := map[string]any{}
	var ok any
	full <- -3
	select {
	case note("a", never) <- note("b", 1):
	case got[note("unchosen", "x")] = <-note("c", never):
	case got[note("key", "y")], ok = <-note("d", full):
	}
	fmt.Println(got, ok)
	close(full)
	select {
	case v, open := (<-full):
		p := &v
		fmt.Println(*p, open)
	default:
	}
}

// Output:
// a b c d key map[y:-3] true
// 0 false
