// errorcheck
// Constant indices are in range, and literals fit their types.

package main

type Point struct{ X, Y int }

func array() (a [3]int) { return }

func f(a [3]int, list []int, text string) {
	_ = a[3]              // ERROR "index 3 out of bounds \[0:3\]"
	_ = list[-1]          // ERROR "index -1 \(constant of type int\) must not be negative"
	_ = list[text]        // ERROR "index text \(variable of type string\) must be integer"
	_ = list[2:1]         // ERROR "invalid slice indices: 1 < 2"
	_ = text[0:1:2]       // ERROR "3-index slice of string"
	_ = array()[:]        // ERROR "cannot slice unaddressable value array\(\) \(value of type \[3\]int\)"
	_ = [1]int{1, 2}      // ERROR "index 1 is out of bounds \(>= 1\)"
	_ = []int{1: 1, 1: 2} // ERROR "duplicate index 1 in array or slice literal"
	_ = Point{1}          // ERROR "too few values in struct literal of type Point"
	_ = Point{1, 2, 3}    // ERROR "too many values in struct literal of type Point"
	_ = Point{X: 1, 2}    // ERROR "mixture of field:value and value elements in struct literal"
	_ = Point{X: 1, X: 2} // ERROR "duplicate field name X in struct literal"
	_ = Point{x: 1}       // ERROR "unknown field x in struct literal of type Point, but does have X"
	_ = []int{{}}         // ERROR "invalid composite literal element type int"
}

func main() {}
