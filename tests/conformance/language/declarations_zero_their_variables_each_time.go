package main

import (
	"fmt"
	"io"
)

func main() {
	for i := range 3 {
		var n int
		var a [5]int8
		var s struct {
			p *int
			t string
		}
		var e error
		fmt.Println(n, a, s.p == nil, len(s.t), e)
		n, a[i], s.p, s.t, e = 1, 1, &i, "x", io.EOF
	}
}

// Output:
// 0 [0 0 0 0 0] true 0 <nil>
// 0 [0 0 0 0 0] true 0 <nil>
// 0 [0 0 0 0 0] true 0 <nil>
