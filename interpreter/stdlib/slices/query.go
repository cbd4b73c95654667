// Package slices searches, edits, sorts and iterates over slices of any type.
package slices

import (
	"cmp"
	"unsafe"
)

func Equal[S ~[]E, E comparable](s1, s2 S) bool { return areEqual(elementsOf(s1), elementsOf(s2)) }

func areEqual(s1, s2 elements) bool

func EqualFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, eq func(E1, E2) bool) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = eq(s1[i], s2[i])
	}
	return same
}

func Compare[S ~[]E, E cmp.Ordered](s1, s2 S) int { return CompareFunc(s1, s2, cmp.Compare[E]) }

func CompareFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, compare func(E1, E2) int) int {
	for i := range min(len(s1), len(s2)) {
		if order := compare(s1[i], s2[i]); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(s1), len(s2))
}

func Index[S ~[]E, E comparable](s S, v E) int { return indexOf(elementsOf(s), unsafe.Pointer(&v)) }

func indexOf(s elements, wanted unsafe.Pointer) int

func IndexFunc[S ~[]E, E any](s S, f func(E) bool) int {
	for at, element := range s {
		if f(element) {
			return at
		}
	}
	return -1
}

func Contains[S ~[]E, E comparable](s S, v E) bool { return Index(s, v) != -1 }

func ContainsFunc[S ~[]E, E any](s S, f func(E) bool) bool { return IndexFunc(s, f) != -1 }
