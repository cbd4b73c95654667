// Package heap keeps a binary min-heap in a collection of the caller's: the children of i are 2i+1 and 2i+2.
package heap

import "sort"

type Interface interface {
	sort.Interface
	Push(x any)
	Pop() any
}

func Init(h Interface) {
	size := h.Len()
	for parents := size / 2; parents > 0; parents-- {
		sink(h, parents-1, size)
	}
}

func Push(h Interface, x any) {
	h.Push(x)
	rise(h, h.Len()-1)
}

func Pop(h Interface) any {
	last := h.Len() - 1
	h.Swap(0, last)
	sink(h, 0, last)
	return h.Pop()
}

func Remove(h Interface, i int) any {
	if last := h.Len() - 1; i != last {
		h.Swap(i, last)
		settle(h, i, last)
	}
	return h.Pop()
}

func Fix(h Interface, i int) { settle(h, i, h.Len()) }

// settle moves an element whichever way it has to go within the first size elements.
func settle(h Interface, at, size int) {
	if sink(h, at, size) == at {
		rise(h, at)
	}
}

func rise(h Interface, at int) {
	for at > 0 {
		parent := (at - 1) >> 1
		if !h.Less(at, parent) {
			return
		}
		h.Swap(parent, at)
		at = parent
	}
}

// sink returns where the element came to rest.
func sink(h Interface, at, size int) int {
	for child := 2*at + 1; uint(child) < uint(size); at, child = child, 2*child+1 {
		if sibling := child + 1; sibling < size && h.Less(sibling, child) {
			child = sibling
		}
		if !h.Less(child, at) {
			break
		}
		h.Swap(at, child)
	}
	return at
}
