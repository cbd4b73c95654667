package main

import "fmt"

func steps(divisor int, p *int, s []int) (step int) {
	defer func() { recover() }()
	step = 1
	_ = 1 / divisor
	step = 2
	_ = *p
	step = 3
	_ = s[0]
	step = 4
	_ = s[2:]
	step = 5
	_ = any(divisor).(string)
	return 6
}

func counted(s []int) (sum int) {
	defer func() { recover() }()
	for i := 0; ; i++ {
		sum += s[i]
	}
}

func unfinished(m map[int]int, zero int) {
	defer func() { recover() }()
	m[1] /= zero
}

func main() {
	fmt.Println(steps(0, nil, nil), steps(1, nil, nil), steps(1, new(int), nil), steps(1, new(int), []int{1}), steps(1, new(int), []int{1, 2}))
	m := map[int]int{}
	unfinished(m, 0)
	fmt.Println(counted([]int{1, 2, 3}), m)
}

// Output:
// 1 2 3 4 5
// 6 map[]
