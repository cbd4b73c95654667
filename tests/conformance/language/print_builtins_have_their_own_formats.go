package main

type small int8

func two() (string, bool) { return "two", true }

func main() {
	defer println("deferred", 1)
	println(small(-1), uint64(1<<64-1), 'a', 1.5, float32(-1e-7), 2i, "text", true)
	print(1, 2, "\n")
	println(two())
	println((*int)(nil), []int(nil), map[int]int(nil), any(nil), error(nil))
	println()
}

// Output:
// -1 18446744073709551615 97 1.5 -1e-07 (0+2i) text true
// 12
// two true
// 0x0 [0/0]0x0 0x0 (0x0,0x0) (0x0,0x0)
//
// deferred 1
