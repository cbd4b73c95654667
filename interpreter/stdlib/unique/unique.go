// Package unique keeps one copy of equal values, so that comparing or hashing them costs as little as for a pointer.
package unique

import (
	"internal/weakref"
	"unsafe"
)

type Handle[T comparable] struct {
	value *T
}

// A key tells Make[any](1) from Make[int](1).
type key[T comparable] struct{ value T }

func Make[T comparable](value T) Handle[T] {
	_, shared := weakref.Intern(key[T]{value}, func() unsafe.Pointer { return unsafe.Pointer(new(value)) })
	return Handle[T]{(*T)(shared)}
}

func (h Handle[T]) Value() T { return *h.value }
