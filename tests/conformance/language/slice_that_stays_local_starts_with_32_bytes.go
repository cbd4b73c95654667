package main

import "fmt"

type counter struct{ n int }

var kept any

func (c *counter) keep() { kept = c }

func grown[T any]() (capacities [6]int) {
	var s []T
	var zero T
	for i := range capacities {
		s = append(s, zero)
		capacities[i] = cap(s)
	}
	return
}

func onlyOnceInEachCall() {
	for range 2 {
		s := []int{}
		s = append(s, 1)
		fmt.Println(cap(s))
	}
}

func onlyAtTheFirstAppend(first bool) {
	var s []int
	if first {
		s = append(s, 1)
	}
	s = append(s, 2)
	fmt.Println(len(s), cap(s))
}

func onlyWhenEmptyAndTooSmall() {
	roomy, tight, started, many := make([]int, 0, 2), make([]int, 0, 1), []int{1}, []int{}
	roomy = append(roomy, 1, 2)
	tight = append(tight, 1, 2)
	started = append(started, 2)
	many = append(many, 1, 2, 3, 4, 5)
	fmt.Println(cap(roomy), cap(tight), cap(started), cap(many))
}

func readInEveryWay(s []int) {
	s = append(s, cap(s), 7)
	sum := 0
	for _, n := range s {
		sum += n
	}
	s = s[1:3]
	s[1] = copy(s, []int{sum})
	fmt.Println(s != nil, s[0], s[1], cap(s), append([]int{}, s...))
}

func escaping() {
	var printed, pointedAt []int
	var called []counter
	var sliced [][1]int
	printed = append(printed, 1)
	pointedAt = append(pointedAt, 1)
	called = append(called, counter{})
	sliced = append(sliced, [1]int{})
	kept = &pointedAt[0]
	called[0].keep()
	kept = sliced[0][:]
	fmt.Println(printed, cap(printed), cap(pointedAt), cap(called), cap(sliced))
}

func main() {
	fmt.Println(grown[int](), grown[byte](), grown[string](), grown[[3]int32](), grown[[5]int](), grown[struct{}]())
	onlyOnceInEachCall()
	onlyAtTheFirstAppend(true)
	onlyAtTheFirstAppend(false)
	onlyWhenEmptyAndTooSmall()
	readInEveryWay(nil)
	escaping()
}

// Output:
// [4 4 4 4 8 8] [32 32 32 32 32 32] [2 2 4 4 8 8] [2 2 4 4 8 8] [1 2 4 4 8 8] [1 2 3 4 5 6]
// 4
// 1
// 2 4
// 1 1
// 2 4 2 6
// true 7 1 3 [7 1]
// [1] 1 1 1 1
