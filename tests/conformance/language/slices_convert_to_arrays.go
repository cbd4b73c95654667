package main

import "fmt"

func main() {
	defer func() { fmt.Println(recover()) }()
	s := []int16{1, -2, 3}
	copied, shared := [2]int16(s), (*[3]int16)(s)
	s[0] = 9
	var none []int16
	fmt.Println(copied, *shared, [0]int16(none), (*[0]int16)(none) == nil, (*[0]int16)(s) == nil)
	_ = [4]int16(s)
}

// Output:
// [1 -2] [9 -2 3] [] true false
// runtime error: cannot convert slice with length 3 to array or pointer to array with length 4
