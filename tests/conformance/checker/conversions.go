// errorcheck
// Only some types convert to each other.

package main

type Tagged struct {
	A int `json:"a"`
}
type Plain struct{ A int }

func f(x any, n int, list []int) {
	_ = Plain(Tagged{})
	_ = [2]int(list)
	_ = int("1")     // ERROR `cannot convert "1" \(untyped string constant\) to type int`
	_ = int(1.5)     // ERROR "cannot convert 1.5 \(untyped float constant\) to type int"
	_ = bool(n)      // ERROR "cannot convert n \(variable of type int\) to type bool"
	_ = int(x)       // ERROR "cannot convert x .* to type int: need type assertion"
	_ = string(list) // ERROR "cannot convert list \(variable of type \[\]int\) to type string"
	_ = int(1, 2)    // ERROR "too many arguments in conversion to int"
	_ = n.(int)      // ERROR "n \(variable of type int\) is not an interface"
}

func main() {}
