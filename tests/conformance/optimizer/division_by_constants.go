// Division by a constant agrees with division by a variable, at the edges of every width.

package main

import (
	"fmt"
	"math"
)

type integer interface {
	int8 | int32 | int64 | uint8 | uint32 | uint64
}

func disagreements[T integer](n T) (count int) {
	divisors := []T{1, 2, 3, 7, 10, 64, 127}
	quotients := []T{n / 1, n / 2, n / 3, n / 7, n / 10, n / 64, n / 127}
	remainders := []T{n % 1, n % 2, n % 3, n % 7, n % 10, n % 64, n % 127}
	for i, d := range divisors {
		if quotients[i] != n/d || remainders[i] != n%d {
			count++
		}
	}
	return count
}

func main() {
	wrong := 0
	for shift := range 64 {
		for _, n := range []int64{1<<shift - 1, 1 << shift, 1<<shift + 1, -(1 << shift), -(1 << shift) - 1} {
			wrong += disagreements(n) + disagreements(int32(n)) + disagreements(int8(n))
			wrong += disagreements(uint64(n)) + disagreements(uint32(n)) + disagreements(uint8(n))
		}
	}
	least, most := int64(math.MinInt64), uint64(math.MaxUint64)
	fmt.Println(wrong, least/math.MaxInt32, least%math.MaxInt32, least/-1, least/(1<<31), most/math.MaxInt32, most%(1<<63))
}

// Output:
// 0 -4294967298 -2 -9223372036854775808 -4294967296 8589934596 9223372036854775807
