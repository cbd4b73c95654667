package main

import (
	"fmt"
	"math"
)

type key struct {
	a int8
	_ int
	s string
	f float64
}

func try(f func() bool) {
	defer func() {
		if r := recover(); r != nil {
			fmt.Println(r)
		}
	}()
	fmt.Println(f())
}

func main() {
	nan := math.NaN()
	fmt.Println(key{1, 2, "x", 0} == key{1, 3, "x", 0}, key{f: nan} == key{f: nan}, [0]int{} == [0]int{}, nan != nan, !(nan < 1), nan >= 1)
	var boxed any = 1
	var err error
	fmt.Println(boxed == 1, 1 == boxed, boxed == 1.0, boxed == int8(1), boxed != err, any(err) == nil, any((*int)(nil)) == nil)
	fmt.Println(1 < 2 == (boxed != nil) != false, "a"+"b" < "b")
	try(func() bool { return any([]int{}) == any([]int{}) })
	try(func() bool { return any([]int{}) == any(1) })
	try(func() bool { return [2]any{1, func() {}} == [2]any{2, func() {}} })
	try(func() bool {
		return struct {
			v any
			n int
		}{map[int]int{}, 1} == struct {
			v any
			n int
		}{map[int]int{}, 2}
	})
}

// Output:
// true false true true true false
// true true false false true true false
// true true
// runtime error: comparing uncomparable type []int
// false
// false
// runtime error: comparing uncomparable type map[int]int
