// errorcheck
// A constant shifted by a variable takes the type that it would have without the shift.

package main

var s uint

var _ int = 1.0 << s
var _ = make([]int, 1.0<<s)
var _ = 1<<s == 2<<s
var _ = 1.0 << s       // ERROR "shifted operand 1.0 \(type float64\) must be integer"
var _ float32 = 1 << s // ERROR "shifted operand 1 \(type float32\) must be integer"
var _ = 1<<s != 1.0    // ERROR "shifted operand 1 \(type float64\) must be integer"
var _ = 1.5 << s       // ERROR "shifted operand 1.5 \(untyped float constant\) must be integer"
var _ = s << 1.5       // ERROR "1.5 \(untyped float constant\) truncated to uint"

func f[T uint8 | int]() T { return 300 << s } // ERROR "cannot convert 300 \(untyped int constant\) to type T"

func main() {}
