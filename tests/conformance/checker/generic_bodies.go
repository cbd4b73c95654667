// errorcheck
// A generic body may do only what every type of its constraint allows.

package main

func f[T any, N ~int8 | ~float64, S ~[]int | ~string, P struct{ x int }](t T, n N, s S, p P) {
	_ = t == t         // ERROR "t == t \(incomparable types in type set\)"
	_ = t + t          // ERROR "operator \+ not defined on t \(variable of type T constrained by any\)"
	_ = t.(int)        // ERROR "cannot use type assertion on type parameter value t .*"
	_ = T(0)           // ERROR "cannot convert 0 .* to type T: T does not contain specific types"
	t = nil            // ERROR "cannot use nil as T value in assignment"
	var _ map[T]int    // ERROR "invalid map key type T \(missing comparable constraint\)"
	var _ *T = 1.5 * n // ERROR "cannot convert 1.5 \(untyped float constant\) to type N"
	var _ error = t    // ERROR "cannot use t .* as error value in variable declaration"
	_ = n % 2          // ERROR "operator % not defined on n .*"
	n = 300            // ERROR "cannot use 300 \(untyped int constant\) as N value in assignment"
	_ = make(N)        // ERROR "cannot make N: type must be slice, map, or channel"
	_ = real(n)        // ERROR "argument has type N, expected complex type"
	_ = len(s)
	_ = s[0]      // ERROR "cannot index s \(variable of type S constrained by ~\[\]int \| ~string\)"
	for range s { // ERROR "cannot range over s .*: \[\]int and string have different underlying types"
	}
	_ = p.x         // ERROR "p.x undefined \(type P has no field or method x\)"
	var _ []int = s // ERROR "cannot assign string \(in S\) to \[\]int"
}

func main() {}
