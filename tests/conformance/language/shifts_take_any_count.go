package main

import (
	"fmt"
	"math"
)

func main() {
	defer func() { fmt.Println(recover()) }()
	for _, count := range []uint64{0, 7, 8, 31, 63, 64, 1 << 32, math.MaxUint64} {
		var narrow uint8 = 1 << count
		var typed = int32(1.0 << count)
		fmt.Println(narrow, typed, int8(-100)>>count, uint16(0xff00)>>count, -1<<count, 1<<count == 0)
	}
	var s int8 = 2
	table := make([]int, 1.0<<s+1)
	table[1.0<<s] = 1 << s << s
	table[0] = len(table) >> 1.0
	fmt.Println(table)
	s = -1
	table[0] <<= s
}

// Output:
// 1 1 -100 65280 -1 false
// 128 128 -1 510 -128 false
// 0 256 -1 255 -256 false
// 0 -2147483648 -1 0 -2147483648 false
// 0 0 -1 0 -9223372036854775808 false
// 0 0 -1 0 0 true
// 0 0 -1 0 0 true
// 0 0 -1 0 0 true
// [2 0 0 0 16]
// runtime error: negative shift amount
