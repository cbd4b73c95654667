// Comparisons with the largest and smallest constants, and with NaN, keep their meaning when they are turned round.

package main

import (
	"fmt"
	"math"
)

func mark(holds bool) {
	if holds {
		fmt.Print("y")
	} else {
		fmt.Print("n")
	}
}

func main() {
	for _, n := range []int64{math.MinInt64, -1, math.MaxInt64} {
		mark(n <= math.MaxInt64)
		mark(n < math.MaxInt64)
		mark(math.MaxInt64 < n)
		mark(math.MaxInt64 <= n)
		mark(n > math.MinInt64)
		mark(uint64(n) <= math.MaxUint64)
		mark(uint64(n) < math.MaxUint64)
		mark(uint64(n) > math.MaxInt64)
		fmt.Println()
	}
	for _, x := range []float64{math.NaN(), 1} {
		mark(x < 2)
		mark(!(x >= 2))
		mark(x != x)
		for ; !(x > 2); x = 3 {
			mark(true)
		}
		fmt.Println("", x-0, 0-(x-3), math.Signbit(-(x-3)-0))
	}
	steps := 0
	for i := math.MaxInt64 - 2; i >= 0; i++ {
		steps++
	}
	for i := int8(120); i > 0; i += 5 {
		steps += 10
	}
	fmt.Println(steps)
}

// Output:
// yynnnyyy
// yynnyyny
// ynnyyyyn
// nyyy 3 0 true
// yyny 3 0 true
// 23
