package sort

import (
	"cmp"
	"slices"
)

func Ints(x []int)         { slices.Sort(x) }
func Float64s(x []float64) { slices.Sort(x) }
func Strings(x []string)   { slices.Sort(x) }

func IntsAreSorted(x []int) bool         { return slices.IsSorted(x) }
func Float64sAreSorted(x []float64) bool { return slices.IsSorted(x) }
func StringsAreSorted(x []string) bool   { return slices.IsSorted(x) }

func SearchInts(a []int, x int) int { return firstAtLeast(a, x) }
func SearchFloat64s(a []float64, x float64) int {
	return Search(len(a), func(i int) bool { return a[i] >= x })
}
func SearchStrings(a []string, x string) int { return firstAtLeast(a, x) }

func firstAtLeast[E int | string](sorted []E, target E) int {
	at, _ := slices.BinarySearch(sorted, target)
	return at
}

// sortIfBasic takes integers and strings, whose equal values cannot be told apart, in either direction.
func sortIfBasic(data Interface) (sorted bool) {
	reversed, descending := data.(*reverse)
	if descending {
		data = reversed.Interface
	}
	switch basic := data.(type) {
	case IntSlice:
		sortTowards(basic, descending)
	case StringSlice:
		sortTowards(basic, descending)
	default:
		return false
	}
	return true
}

func sortTowards[E int | string](x []E, descending bool) {
	if slices.Sort(x); descending {
		slices.Reverse(x)
	}
}

type IntSlice []int

func (s IntSlice) Len() int           { return len(s) }
func (s IntSlice) Less(i, j int) bool { return s[i] < s[j] }
func (s IntSlice) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }
func (s IntSlice) Sort()              { Ints(s) }
func (s IntSlice) Search(x int) int   { return SearchInts(s, x) }

type Float64Slice []float64

func (s Float64Slice) Len() int             { return len(s) }
func (s Float64Slice) Less(i, j int) bool   { return cmp.Less(s[i], s[j]) }
func (s Float64Slice) Swap(i, j int)        { s[i], s[j] = s[j], s[i] }
func (s Float64Slice) Sort()                { Float64s(s) }
func (s Float64Slice) Search(x float64) int { return SearchFloat64s(s, x) }

type StringSlice []string

func (s StringSlice) Len() int            { return len(s) }
func (s StringSlice) Less(i, j int) bool  { return s[i] < s[j] }
func (s StringSlice) Swap(i, j int)       { s[i], s[j] = s[j], s[i] }
func (s StringSlice) Sort()               { Strings(s) }
func (s StringSlice) Search(x string) int { return SearchStrings(s, x) }
