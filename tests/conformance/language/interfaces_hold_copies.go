package main

import "fmt"

type big struct{ a, b, c int }

func (b big) changed() int { b.a++; return b.a }

func main() {
	b, s, small := big{1, 2, 3}, "text", [2]int16{1, -2}
	var values []any
	for range 2 {
		values = append(values, b, s, small, big{})
		b.a, s, small[0] = b.a+1, s+"!", small[0]+1
	}
	first := values[0].(big)
	first.b = 0
	values[0].(interface{ changed() int }).changed()
	switch v := values[4].(type) {
	case big:
		v.c = 0
	}
	fmt.Println(values, values[3] == values[7])
}

// Output:
// [{1 2 3} text [1 -2] {0 0 0} {2 2 3} text! [2 -2] {0 0 0}] true
