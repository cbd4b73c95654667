package main

import "fmt"

func classify[T int8 | uint8 | int64 | uint64](n T) string {
	switch n {
	case 9, 0, 127:
		return "a"
	case 5:
		fallthrough
	default:
		return "-"
	case 3, 100, 4, 64, 1:
		return "b"
	}
}

func extreme(signed int64, unsigned uint64) (found int) {
	switch signed {
	case 1, 2, 3, -1 << 63, 1<<63 - 1, -7:
		found++
	}
	switch unsigned {
	case 1 << 63, 1<<64 - 1, 0, 1, 2, 3:
		found += 10
	}
	return found
}

func main() {
	for n := range int8(11) {
		fmt.Print(classify(n - 1))
	}
	fmt.Println(classify[uint8](127), classify[uint8](255), classify[uint64](100), classify[int64](-128))
	fmt.Println(extreme(-1<<63, 1<<63), extreme(-7, 1<<64-1), extreme(1<<63-1, 0), extreme(0, 1<<63+1))
}

// Output:
// -ab-bb----aa - b -
// 11 11 11 0
