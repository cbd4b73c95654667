package main

import "fmt"

func note(name string, v int) int { fmt.Print(name, " "); return v }

type t struct{}

func (t) method() int     { return e }
func generic[T any]() int { return f }
func two() (int, int)     { return note("cd", g), 2 }

var (
	a        = note("a", b+t.method(t{}))
	_        = note("blank", 0)
	b        = func() int { return note("b", d+generic[int]()) }()
	c, d     = two()
	e, f     = note("e", 3), note("f", 4)
	g        = note("g", 5)
	h, found = map[int]int{1: 6}[1]
)

func init() { fmt.Print("init1 ") }
func init() { fmt.Println("init2") }
func main() { fmt.Println(a, b, c, h, found) }

// Output:
// blank e f g cd b a init1 init2
// 9 6 5 6 true
