package main

import (
	"fmt"
	"unsafe"
)

type packed struct {
	a int8
	b [3]byte
	c struct{ x, y int16 }
	d bool
	e [2]struct {
		u uint8
		v [2]int8
	}
	f float32
	g complex64
}

func change(p packed, i int) packed {
	p.a--
	p.b = [3]byte{1, 2, 3}
	p.b[i]++
	p.c.y, p.c.x = -2, -1
	p.e[1].v = [2]int8{-3, -4}
	p.e[i-1] = p.e[1]
	p.e[0].u--
	p.d = p.a < 0 && p.e[0].v[i] < 0
	p.f -= 0.5
	p.g += complex(p.f, 1)
	return p
}

func main() {
	p := change(packed{}, 1)
	m := map[packed]packed{p: p}
	q := &p
	fmt.Println(p, m[*q].c.y, m[p].e[1].v[0], m[p] == p, any(p.c) == any(m[p].c), unsafe.Sizeof(p))
}

// Output:
// {-1 [1 3 3] {-1 -2} true [{255 [-3 -4]} {0 [-3 -4]}] -0.5 (-0.5+1i)} -2 -3 true true 28
