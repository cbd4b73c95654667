package main

import "fmt"

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	s, a, text := make([]int, 2, 4), [3]int{}, "abc"
	five, minus, huge := 5, -1, uint64(1<<63)
	try(func() { _ = s[five] })
	try(func() { _ = a[minus] })
	try(func() { _ = text[huge] })
	try(func() { _ = s[:five] })
	try(func() { _ = a[:five] })
	try(func() { _ = text[:five] })
	try(func() { _ = s[five:] })
	try(func() { _ = s[minus:] })
	try(func() { _ = s[minus:huge] })
	try(func() { _ = s[:1:five] })
	try(func() { _ = a[:1:five] })
	try(func() { _ = s[:five:3] })
	try(func() { _ = s[five:2:3] })
	try(func() { _ = make([]int, minus) })
	try(func() { _ = make([]int, five, five-1) })
	try(func() { _ = make(chan int, minus) })
}

// Output:
// runtime error: index out of range [5] with length 2
// runtime error: index out of range [-1]
// runtime error: index out of range [9223372036854775808] with length 3
// runtime error: slice bounds out of range [:5] with capacity 4
// runtime error: slice bounds out of range [:5] with length 3
// runtime error: slice bounds out of range [:5] with length 3
// runtime error: slice bounds out of range [5:2]
// runtime error: slice bounds out of range [-1:]
// runtime error: slice bounds out of range [:9223372036854775808] with capacity 4
// runtime error: slice bounds out of range [::5] with capacity 4
// runtime error: slice bounds out of range [::5] with length 3
// runtime error: slice bounds out of range [:5:3]
// runtime error: slice bounds out of range [5:2:]
// runtime error: makeslice: len out of range
// runtime error: makeslice: cap out of range
// makechan: size out of range
