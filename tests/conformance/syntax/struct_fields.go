// errorcheck

package p

type A struct {
	x int, // ERROR "unexpected comma in struct type; possibly missing semicolon or newline or \}"
}

type B struct {
	x: int // ERROR "unexpected :, expected type"
}

type C struct {
	[]int // ERROR "unexpected \[, expected field name or embedded type"
}

type D struct {
	*[]int // ERROR "unexpected \[, expected name"
}

type E struct {
	(T) // ERROR "cannot parenthesize embedded type"
}
