// errorcheck
// Constraints are well formed, are no types of values, and must be satisfied.

package main

type Number interface{ int | float64 }
type Count int
type Set[K comparable] = map[K]bool

type _ interface{ ~Count }      // ERROR "invalid use of ~ \(underlying type of Count is int\)"
type _ interface{ int | ~int }  // ERROR "overlapping terms ~int and int"
type _ interface{ int | error } // ERROR "cannot use error in union \(error contains methods\)"
type _[T any, U T] struct{}     // ERROR "cannot use a type parameter as constraint"
type _[T any] T                 // ERROR "cannot use a type parameter as RHS in type declaration"

func sum[T Number](T) {}

var _ Number // ERROR "cannot use type Number outside a type constraint: interface contains type constraints"
var _ Set[any]
var _ Set[[]int]    // ERROR "\[\]int does not satisfy comparable"
var _ Set[int, int] // ERROR "too many type arguments for type Set: have 2, want 1"
var _ Set           // ERROR "cannot use generic type Set\[K comparable\] without instantiation"
var _ = sum[Count]  // ERROR "Count does not satisfy Number \(possibly missing ~ for int in Number\)"
var _ = sum[string] // ERROR "string does not satisfy Number \(string missing in int \| float64\)"
var _ = sum         // ERROR "cannot use generic function sum without instantiation"

func main() {}
