package main

import (
	"fmt"
	"unsafe"
)

type weekday uint8

const (
	sunday weekday = iota
	_
	tuesday
	mask, size = 1<<iota - 1, unsafe.Sizeof(tuesday) << iota
	nextMask, nextSize
)
const huge = 1 << 100

func main() {
	fmt.Printf("%T %v %v %v\n", tuesday, mask, nextSize, ^tuesday)
	for _, v := range []any{'a' + 1, 1 + 2.0, 'a' * 1.5, 5 / 2, 5 / 2.0, huge >> 98, huge / 1e30, 1i * 1i, real(3), len([3]int{}), 1 < 2, min(1, 2.5), 0x1p-2} {
		fmt.Printf("%T:%v ", v, v)
	}
	var f32 float32 = 16777217
	var c complex64 = 'a'
	var u uint = 1e3
	fmt.Println(f32, c, u, 0.1+0.2 == 0.3, float32(0.1) == 0.1, float64(float32(0.1)), -0.0, 1e-400)
}

// Output:
// main.weekday 7 16 253
// int32:98 float64:3 float64:145.5 int:2 float64:2.5 int:4 float64:1.2676506002282295 complex128:(-1+0i) float64:3 int:3 bool:true float64:1 float64:0.25 1.6777216e+07 (97+0i) 1000 true true 0.10000000149011612 0 0
