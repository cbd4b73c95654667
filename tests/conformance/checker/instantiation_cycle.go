// errorcheck
// Generic code must not need endlessly many instances.

package main

func settles[T any](t T) { settles(1) }

func grows[T any](t T) { // ERROR "instantiation cycle:"
	grows([]T{t})
}

func main() {}
