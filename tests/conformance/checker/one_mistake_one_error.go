// errorcheck
// What follows from a mistake is not reported again.

package main

type Record struct {
	Missing                // ERROR "undefined: Missing"
	size     Unknown       // ERROR "undefined: Unknown"
	children Lost[*Record] // ERROR "undefined: Lost"
}

type Alias = Gone // ERROR "undefined: Gone"

var _ *Alias = new(int)

func each[T any, U T](list []Absent, u U) { // ERROR "cannot use a type parameter as constraint" "undefined: Absent"
	for _, item := range list {
	}
	var _ []byte = u
}

func f(r Record) int {
	var _ error = r
	value := nowhere(r.size + 1) // ERROR "undefined: nowhere"
	value.field[0]++
	return value * 2
}

func main() {}
