package main

import "fmt"

type t struct {
	_ int
	a int
	_ string
}

func (t) _()                                      {}
func _()                                          {}
func note(n int) int                              { fmt.Print(n, " "); return n }
func blank(_ int, _ string, n int) (_ int, m int) { m = n; return }

var _, _ = note(1), note(2)

func main() {
	defer func() { fmt.Println(recover()) }()
	_, x := note(3), note(4)
	var _ = note(5)
	var _ any
	(_) = note(6)
	_, _ = map[int]int{}[note(7)]
	for _, _ = range []int{note(8)} {
	}
	fmt.Println(t{note(9), x, "lost"})
	fmt.Println(blank(1, "", 2))
	_ = x / (x - 4)
}

// Output:
// 1 2 3 4 5 6 7 8 9 {0 4 }
// 0 2
// runtime error: integer divide by zero
