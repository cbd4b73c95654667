package main

import "fmt"

func none() *[3]int { fmt.Print("called "); return nil }

func try(f func()) {
	defer func() { fmt.Println(recover() != nil) }()
	f()
}

func main() {
	var p *[3]int
	try(func() { _ = len(*p) })
	try(func() { _ = len(none()) })
	try(func() { _ = len(*none()) })
	try(func() { _ = cap(*none()) })
	try(func() {
		for range *p {
		}
	})
	try(func() {
		for range none() {
		}
	})
	try(func() {
		for range *none() {
		}
	})
	try(func() {
		for i, _ := range p {
			_ = i
		}
	})
	try(func() {
		for _, v := range p {
			_ = v
		}
	})
}

// Output:
// false
// called false
// called true
// called true
// false
// called false
// called true
// false
// true
