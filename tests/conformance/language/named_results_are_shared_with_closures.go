package main

import "fmt"

var later func() int

func nested() (r int) {
	later = func() func() int { return func() int { return r } }()
	return 5
}

func doubled() (r int, err error) {
	defer func() { r *= 2 }()
	return 4, nil
}

func recovered() (r [3]int, s string) {
	defer func() { s = fmt.Sprint(recover()) }()
	r[1] = 7
	panic("stop")
}

func unnamed() (int, string) {
	defer func() { recover() }()
	defer panic("late")
	return 1, "kept"
}

func swapped() (a, b int) {
	a, b = 1, 2
	return b, a
}

func main() {
	fmt.Println(nested(), later())
	fmt.Println(doubled())
	fmt.Println(recovered())
	fmt.Println(unnamed())
	fmt.Println(swapped())
}

// Output:
// 5 5
// 8 <nil>
// [0 7 0] stop
// 1 kept
// 2 1
