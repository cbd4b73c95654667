package slices

import "unsafe"

// elements shows a slice of any type to a native, which runs a loop that calls no Go code several times as fast.
type elements struct {
	pointer any // a nil pointer to an element, for its type
	data    unsafe.Pointer
	count   int
}

func elementsOf[E any](s []E) elements {
	return elements{(*E)(nil), unsafe.Pointer(unsafe.SliceData(s)), len(s)}
}
