// errorcheck
// A type cannot contain itself, and a value cannot need itself.

package main

type Node struct {
	next     *Node
	children map[string]Node
}

type Itself [2]Itself // ERROR "invalid recursive type: Itself refers to itself"

type Outer struct{ inner Inner } // ERROR "invalid recursive type Outer"
type Inner struct{ outer Outer }

type List[T any] struct {
	next List[T] // ERROR "invalid recursive type: List refers to itself"
}

type Box[T any] struct{ value T }
type Boxed struct{ box Box[Boxed] } // ERROR "invalid recursive type Boxed"
type Nested struct{ box Box[Box[*Nested]] }

type Alias = []Alias // ERROR "invalid recursive type: Alias refers to itself"

type Measured [len(Measured{})]int // ERROR "invalid recursive type: Measured refers to itself"

const constant = constant // ERROR "initialization cycle: constant refers to itself"

var table = map[string]func() int{"size": size} // ERROR "initialization cycle for table"

func size() int { return len(table) }

func main() {}
