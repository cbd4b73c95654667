// errorcheck

package p

func _(a, b int, c) {} // ERROR "missing parameter type"

func _(a int, []int) {} // ERROR "missing parameter name"

func _(a ...) {} // ERROR "\.\.\. is missing type"

func _[T]() {} // ERROR "missing type constraint"

func _[]() {} // ERROR "empty type parameter list"
