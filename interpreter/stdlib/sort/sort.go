// Package sort sorts and searches whatever can compare and swap its elements by index.
package sort

import (
	"internal/abi"
	"internal/sorting"
)

type Interface interface {
	Len() int
	Less(i, j int) bool
	Swap(i, j int)
}

func Sort(data Interface) {
	if !sortIfBasic(data) {
		sorting.Unstable(data, data.Len())
	}
}

func Stable(data Interface)        { sorting.Stable(data, data.Len()) }
func IsSorted(data Interface) bool { return sorting.IsSorted(data, data.Len()) }

type reverse struct{ Interface }

func (r *reverse) Less(i, j int) bool { return r.Interface.Less(j, i) }

func Reverse(data Interface) Interface { return &reverse{data} }

// anySlice is a slice of unknown type, with the caller's order.
type anySlice struct {
	less        func(i, j int) bool
	header      *abi.SliceHeader
	elementSize uintptr
}

func (s anySlice) Less(i, j int) bool { return s.less(i, j) }
func (s anySlice) Swap(i, j int)      { abi.SwapElements(s.header, s.elementSize, i, j) }

// Anything but a slice panics in the name of the function of package reflect that Go would have called.

func Slice(x any, less func(i, j int) bool) {
	header, size := abi.SliceIn(x, "Swapper")
	sorting.Unstable(anySlice{less, header, size}, header.Length)
}

func SliceStable(x any, less func(i, j int) bool) {
	header, size := abi.SliceIn(x, "Swapper")
	sorting.Stable(anySlice{less, header, size}, header.Length)
}

func SliceIsSorted(x any, less func(i, j int) bool) bool {
	header, size := abi.SliceIn(x, "reflect.Value.Len")
	return sorting.IsSorted(anySlice{less, header, size}, header.Length)
}

func Search(n int, f func(int) bool) int { return sorting.Search(n, f) }

func Find(n int, cmp func(int) int) (i int, found bool) {
	i = Search(n, func(at int) bool { return cmp(at) <= 0 })
	return i, i < n && cmp(i) == 0
}
