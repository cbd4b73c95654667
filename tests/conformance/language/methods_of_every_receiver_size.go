package main

import "fmt"

type (
	nothing struct{}
	tiny    int8
	flag    bool
	single  float32
	three   [3]byte
	word    struct{ p *int }
	text    string
	large   [9]int
	table   map[int]int
	action  func() int
)

func (v nothing) show(n int16) string { return fmt.Sprint(v, n) }
func (v tiny) show(n int16) string    { return fmt.Sprint(int(v), n) }
func (v flag) show(n int16) string    { return fmt.Sprint(!v, n) }
func (v single) show(n int16) string  { return fmt.Sprint(v*2, n) }
func (v three) show(n int16) string   { return fmt.Sprint(v, n) }
func (v word) show(n int16) string    { return fmt.Sprint(*v.p, n) }
func (v text) show(n int16) string    { return fmt.Sprint(len(v), n) }
func (v large) show(n int16) string   { v[8]++; return fmt.Sprint(v[8], n) }
func (v table) show(n int16) string   { return fmt.Sprint(len(v), n) }
func (v action) show(n int16) string  { return fmt.Sprint(v(), n) }

type shower interface{ show(int16) string }

func each[T shower](v T) {
	var direct, indirect shower = v, any(&v).(shower)
	bound := v.show
	fmt.Println(v.show(-1), direct.show(-2), indirect.show(-3), bound(-4), T.show(v, -5), struct{ shower }{v}.show(-6))
}

func main() {
	each(nothing{})
	each(tiny(-7))
	each(flag(true))
	each(single(1.25))
	each(three{1, 2, 3})
	each(word{new(4)})
	each(text("abc"))
	each(large{8: 1})
	each(table{1: 1})
	each(action(func() int { return 9 }))
}

// Output:
// {} -1 {} -2 {} -3 {} -4 {} -5 {} -6
// -7 -1 -7 -2 -7 -3 -7 -4 -7 -5 -7 -6
// false -1 false -2 false -3 false -4 false -5 false -6
// 2.5 -1 2.5 -2 2.5 -3 2.5 -4 2.5 -5 2.5 -6
// [1 2 3] -1 [1 2 3] -2 [1 2 3] -3 [1 2 3] -4 [1 2 3] -5 [1 2 3] -6
// 4 -1 4 -2 4 -3 4 -4 4 -5 4 -6
// 3 -1 3 -2 3 -3 3 -4 3 -5 3 -6
// 2 -1 2 -2 2 -3 2 -4 2 -5 2 -6
// 1 -1 1 -2 1 -3 1 -4 1 -5 1 -6
// 9 -1 9 -2 9 -3 9 -4 9 -5 9 -6
