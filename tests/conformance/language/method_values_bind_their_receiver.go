package main

import "fmt"

type counter struct{ n int8 }

func (c counter) get() int8 { return c.n }
func (c *counter) add(by ...int8) {
	for _, b := range by {
		c.n += b
	}
}

type getter interface{ get() int8 }
type wrapper struct {
	pad [3]int
	*counter
}

func panics(f func()) (yes bool) {
	defer func() { yes = recover() != nil }()
	f()
	return
}

func main() {
	c := counter{-1}
	w := wrapper{counter: &c}
	var g getter = w
	copied, through, dynamic, add := c.get, w.get, g.get, c.add
	add(-2, -3)
	g = nil
	fmt.Println(copied(), through(), dynamic())

	(*counter).add(&c, 10)
	wrapper.add(w, 1, 1)
	fmt.Println(counter.get(c), (*counter).get(&c), (*wrapper).get(&w), getter.get(c), interface{ get() int8 }.get(w))

	var none *counter
	fmt.Println(panics(func() { _ = none.add }), panics(func() { _ = none.get }), panics(func() { _ = g.get }))
}

// Output:
// -1 -1 -6
// 6 6 6 6 6
// false true true
