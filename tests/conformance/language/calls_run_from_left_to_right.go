package main

import "fmt"

func note[T any](label string, v T) T { fmt.Print(label, " "); return v }

type adder int

func (a adder) add(b, c int) int { return int(a) + b + c }

func main() {
	m := map[int][]int{1: {0, 0}}
	c := make(chan int, 2)
	note("a", m)[note("b", 1)][note("c", 0)], *note("d", new(int)) = note("e", 5), note("f", 6)
	note("g", c) <- note("h", adder(1)).add(note("i", 2), note("j", 3))
	_ = note("k", "text")[note("l", 1):note("m", 2)]
	_ = note("n", false) && note("never", true) || note("o", true) || note("never", true)
	_ = struct{ x, y int }{y: note("p", 1), x: note("q", 2)}
	_ = [...]int{2: note("r", 1), 0: note("s", 2)}
	_ = note("t", func(int) int { return 0 })(note("u", 1))
	note("v", m)[note("w", 1)][0] += note("x", 1)
	fmt.Println(m, <-c)
}

// Output:
// a b c d e f g h i j k l m n o p q r s t u v w x map[1:[6 0]] 6
