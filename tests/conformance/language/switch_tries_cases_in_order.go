package main

import "fmt"

func note(n int) int { fmt.Print(n, " "); return n }

type truth bool

func main() {
	for tag := range 4 {
		switch note(tag) {
		default:
			fmt.Print("default ")
			fallthrough
		case note(1), note(0):
			if tag == 0 {
				break
			}
			fallthrough
		case note(2):
			fmt.Print("two ")
		}
		fmt.Println("end")
	}
	x := 1
	switch x {
	case func() int { x = 2; return 2 }():
		fmt.Println("the tag was read again")
	case any(1):
		fmt.Println("the tag is read once")
	}
	var f func()
	switch f {
	case nil:
		fmt.Println("nil")
	}
	switch any(int8(1)) {
	case 1:
		fmt.Println("int")
	case int8(1):
		fmt.Println("int8")
	}
	switch {
	case any(true):
		fmt.Println("true")
	}
	switch truth(false) {
	case x > 5:
		fmt.Println("false")
	}
}

// Output:
// 0 1 0 end
// 1 1 two end
// 2 1 0 2 two end
// 3 1 0 2 default two end
// the tag is read once
// nil
// int8
// true
// false
