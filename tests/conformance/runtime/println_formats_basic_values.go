// The builtins have formats of their own.

package main

import "math"

func main() {
	println(true, -1, uint8(200), 'x', "text", uintptr(7))
	println(0.0, 1.5, 100000.0, 1e6, 1e21, 1e-4, 1e-5, float32(0.1), math.Inf(-1), math.NaN(), math.Copysign(0, -1))
	println(1+2i, complex64(-0.1-1e9i), complex(math.NaN(), math.Inf(1)))
	println([]int(nil), map[int]int(nil), (*int)(nil), error(nil))
	print("no", "spaces", 1, 2, "\n")
}

// Output:
// true -1 200 120 text 7
// 0 1.5 100000 1e+06 1e+21 0.0001 1e-05 0.1 -Inf NaN -0
// (1+2i) (-0.1-1e+09i) (NaN+Infi)
// [0/0]0x0 0x0 0x0 (0x0,0x0)
// nospaces12
