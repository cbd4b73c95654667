package main

import (
	"fmt"
	"math"
)

func main() {
	for _, x := range []int64{0, -1, 1 << 31, math.MinInt64} {
		u := uint64(x)
		fmt.Println(x+1<<31, x-math.MinInt32, x*-1<<32, x&0xffffffff, x|1<<40, x^-1<<31, 5-x, x<<64, x>>64, u>>63, u&^(1<<63))
		fmt.Println(x < 1<<31, x <= math.MaxInt64, x > math.MinInt64, -1 >= x, u < math.MaxUint64, u >= 1<<63, u > 0, uint32(x) == math.MaxUint32)
	}
	count := 0
	for i := int8(120); i > 0; i += 3 {
		count++
	}
	for i := uint8(2); i < 3; i-- {
		count += 10
	}
	for i := int64(math.MaxInt64 - 1); i > 0; i++ {
		count += 100
	}
	for i, n := 0, 5; i < n; i++ {
		n--
		count += 1000
	}
	fmt.Println(count)
}

// Output:
// 2147483648 2147483648 0 0 1099511627776 -2147483648 5 0 0 0 0
// true true true false true false false false
// 2147483647 2147483647 4294967296 4294967295 -1 2147483647 6 0 -1 1 9223372036854775807
// true true true true false true true true
// 4294967296 4294967296 -9223372036854775808 2147483648 1101659111424 -4294967296 -2147483643 0 0 0 2147483648
// false true true false true false true false
// -9223372034707292160 -9223372034707292160 0 0 -9223370937343148032 9223372034707292160 -9223372036854775803 0 -1 1 0
// true true false true true true true false
// 3233
