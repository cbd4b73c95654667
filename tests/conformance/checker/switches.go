// errorcheck
// The cases of a switch are distinct and possible.

package main

type Shape interface{ Area() int }

func f(n int, x any, shape Shape, list []int, c chan int) {
	switch n {
	case 1, 2:
	case 2.0: // ERROR "duplicate case 2.0 \(constant 2 of type int\) in expression switch"
	case "three": // ERROR `cannot convert "three" \(untyped string constant\) to type int`
	default:
	default: // ERROR "multiple defaults"
		fallthrough // ERROR "cannot fallthrough final case in switch"
	}
	switch x.(type) {
	case byte:
		fallthrough // ERROR "cannot fallthrough in type switch"
	case uint8: // ERROR "duplicate case uint8 in type switch"
	}
	switch shape.(type) {
	case string: // ERROR "impossible type switch case: string"
	}
	switch n.(type) { // ERROR "n \(variable of type int\) is not an interface"
	}
	switch list {
	case nil:
	case list: // ERROR "invalid case list in switch on list \(slice can only be compared to nil\)"
	}
	select {
	case n: // ERROR "select case must be send or receive \(possibly with assignment\)"
	default:
	default: // ERROR "multiple defaults"
	}
}

func main() {}
