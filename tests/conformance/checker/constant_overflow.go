// errorcheck
// Constants are exact, and must fit the type that they are given.

package main

const huge = 1 << 100

var _ = huge >> 98
var _ = huge               // ERROR "cannot use huge .* as int value in variable declaration \(overflows\)"
var _ int = 1.5            // ERROR "cannot use 1.5 .* as int value in variable declaration \(truncated\)"
var _ = byte(256)          // ERROR "constant 256 overflows byte"
var _ = -uint(1)           // ERROR "-uint\(1\) \(constant -1 of type uint\) overflows uint"
var _ = int8(127) + 1      // ERROR "int8\(127\) \+ 1 \(constant 128 of type int8\) overflows int8"
var _ = float32(1e38) * 10 // ERROR "float32\(1e38\) \* 10 \(constant 1e\+39 of type float32\) overflows float32"
var _ = 1 / 0              // ERROR "division by zero"
var _ = 1 << 600           // ERROR "constant shift overflow"
var _ = 1 << -1            // ERROR "negative shift count -1 \(untyped int constant\)"

const (
	first int8 = iota * 100
	second
	third // ERROR "cannot use iota \* 100 .* as int8 value in constant declaration \(overflows\)"
)

var variable = 1

const _ = variable  // ERROR "variable \(variable of type int\) is not constant"
const _ []int = nil // ERROR "invalid constant type \[\]int"
const one, two = 1  // ERROR "missing init expr for two"

var _ [variable]int // ERROR "invalid array length variable"
var _ = iota        // ERROR "cannot use iota outside constant declaration"

func main() {}
