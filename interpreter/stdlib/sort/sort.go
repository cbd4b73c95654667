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

func Sort(data Interface)          { sorting.Unstable(data, data.Len()) }
func Stable(data Interface)        { sorting.Stable(data, data.Len()) }
func IsSorted(data Interface) bool { return sorting.IsSorted(data, data.Len()) }

type reverse struct{ Interface }

func (r *reverse) Less(i, j int) bool { return r.Interface.Less(j, i) }

func Reverse(data Interface) Interface { return &reverse{data} }

type callbacks struct {
	less func(i, j int) bool
	swap func(i, j int)
}

func (c *callbacks) Less(i, j int) bool { return c.less(i, j) }
func (c *callbacks) Swap(i, j int)      { c.swap(i, j) }

func Slice(x any, less func(i, j int) bool) {
	sorting.Unstable(&callbacks{less, abi.Swapper(x)}, abi.SliceLen(x))
}

func SliceStable(x any, less func(i, j int) bool) {
	sorting.Stable(&callbacks{less, abi.Swapper(x)}, abi.SliceLen(x))
}

func SliceIsSorted(x any, less func(i, j int) bool) bool {
	return sorting.IsSorted(&callbacks{less: less}, abi.SliceLen(x))
}

func Search(n int, f func(int) bool) int { return sorting.Search(n, f) }

func Find(n int, cmp func(int) int) (i int, found bool) {
	i = Search(n, func(at int) bool { return cmp(at) <= 0 })
	return i, i < n && cmp(i) == 0
}
