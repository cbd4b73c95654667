// run

// Sorts leave equal elements in Go's order, and edits leave Go's capacities and leftovers.
package main

import (
	"cmp"
	"container/heap"
	"container/list"
	"container/ring"
	"fmt"
	"library/sample"
	"maps"
	"slices"
	"sort"
)

func main() { sample.Tally(100, round) }

type item struct{ key, id int }
type byKey []item

func (s byKey) Len() int           { return len(s) }
func (s byKey) Less(i, j int) bool { return s[i].key < s[j].key }
func (s byKey) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }
func (s *byKey) Push(x any)        { *s = append(*s, x.(item)) }
func (s *byKey) Pop() (x any)      { x, *s = (*s)[len(*s)-1], (*s)[:len(*s)-1]; return x }

func compareKeys(a, b item) int { return cmp.Compare(a.key, b.key) }

// numbers come in the patterns that a quicksort treats specially.
func numbers(limit int) []int {
	s, pattern, spread := make([]int, sample.Random.IntN(limit)), sample.Random.IntN(6), 1+sample.Random.IntN(limit)
	for i := range s {
		s[i] = []int{i, -i, i % spread, min(i, len(s)-i), 0, 0}[pattern] / 2
		if pattern > 3 || sample.Random.IntN(40) == 0 {
			s[i] = sample.Random.IntN(spread)
		}
	}
	return s
}

func convert[E any](s []int, each func(i, n int) E) (converted []E) {
	for i, n := range s {
		converted = append(converted, each(i, n))
	}
	return converted
}

// after returns a copy of s as the change leaves it.
func after[S ~[]E, E any](s S, change func(S)) S {
	s = slices.Clone(s)
	change(s)
	return s
}

// edited returns the result of an edit, its capacity, and what is left in the original array.
func edited(s []int, edit func([]int) []int) []any {
	s = append(make([]int, 0, len(s)+2), s...)
	result := edit(s)
	return sample.All(result, cap(result), s)
}

func round() {
	sorting(numbers(4 << sample.Random.IntN(7)))
	editing(numbers(8), numbers(5), sample.Random.IntN(6), sample.Random.IntN(8)-1)
	containers(numbers(12))

	s := numbers(9)
	ordered(convert(s, func(_, n int) int8 { return int8(n * 50) }))
	ordered(convert(s, func(_, n int) int16 { return int16(n * 9000) }))
	ordered(convert(s, func(_, n int) rune { return rune(n << 29) }))
	ordered(convert(s, func(_, n int) byte { return byte(n * 50) }))
	ordered(convert(s, func(_, n int) uint16 { return uint16(n * 9000) }))
	ordered(convert(s, func(_, n int) uint32 { return uint32(n << 29) }))
	ordered(convert(s, func(_, n int) uintptr { return uintptr(n << 61) }))
	ordered(convert(s, func(_, n int) float32 { return float32(n%3) / float32(n%4-1) * float32(n%2) }))
	ordered(convert(s, func(_, n int) float64 { return float64(n%2) * float64(n%3-1) }))
	ordered(convert(s, func(_, n int) string { return "abc"[n&3:] }))
	unordered(convert(s, func(i, n int) item { return item{n, i % 2} }))
	unordered(convert(s, func(_, n int) [3]byte { return [3]byte{2: byte(n)} }))
	unordered(convert(s, func(_, n int) any { return []any{nil, 1, "a", []int{}}[n&3] }))
	unordered(make([]struct{}, len(s)))
}

// The natives have a path for each kind of element.
func ordered[E cmp.Ordered](s []E) {
	sample.Record("ordered", func() []any { return sample.All(slices.Min(s), slices.Max(s), after(s, slices.Sort)) })
	sample.Record("ordered", func() []any { return sample.All(slices.BinarySearch(after(s, slices.Sort), s[0])) })
	unordered(s)
}

func unordered[E comparable](s []E) {
	reversed := after(s, slices.Reverse)
	sample.Record("unordered", func() []any { return sample.All(reversed, slices.Index(s, reversed[0])) })
	sample.Record("unordered", func() []any { return sample.All(slices.Equal(s, reversed), slices.Equal(s, s)) })
}

func sorting(s []int) {
	items := convert(s, func(i, n int) item { return item{n, i} })
	floats := convert(s, func(_, n int) float64 { return float64(n%5) / float64(n%3-1) * float64(n%2) })
	words := convert(s, func(i, n int) string { return fmt.Sprint("a long prefix"[len(s)%2*13:], n*n, "\x00\xff"[:i%3]) })
	sample.Record("Sort", func() []any {
		return sample.All(after(s, slices.Sort), after(floats, slices.Sort), after(words, slices.Sort))
	})
	sample.Record("Sort", func() []any {
		return sample.All(after(convert(s, func(_, n int) int8 { return int8(n * 9) }), slices.Sort))
	})
	sample.Record("Sort", func() []any {
		return sample.All(after(convert(s, func(_, n int) time { return time(n) << 55 }), slices.Sort))
	})
	sample.Record("SortFunc", func() []any { return sample.All(after(items, func(s []item) { slices.SortFunc(s, compareKeys) })) })
	sample.Record("SortStableFunc", func() []any {
		return sample.All(after(items, func(s []item) { slices.SortStableFunc(s, compareKeys) }))
	})
	sample.Record("sort.Sort", func() []any { return sample.All(after(items, func(s []item) { sort.Sort(sort.Reverse(byKey(s))) })) })
	sample.Record("sort.Sort", func() []any {
		return sample.All(after(sort.IntSlice(s), func(s sort.IntSlice) { sort.Sort(sort.Reverse(s)) }),
			after(sort.StringSlice(words), func(s sort.StringSlice) { sort.Sort(s) }))
	})
	sample.Record("sort.Stable", func() []any { return sample.All(after(items, func(s []item) { sort.Stable(byKey(s)) })) })
	sample.Record("sort.Slice", func() []any { return sample.All(after(items, func(s []item) { sort.Slice(s, byKey(s).Less) })) })
	sample.Record("sort.SliceStable", func() []any { return sample.All(after(items, func(s []item) { sort.SliceStable(s, byKey(s).Less) })) })
	sample.Record("IsSorted", func() []any {
		return sample.All(slices.IsSorted(s), slices.IsSortedFunc(items, compareKeys), sort.Float64sAreSorted(floats))
	})
	sample.Record("Min", func() []any {
		return sample.All(slices.Min(floats), slices.Max(words), slices.MinFunc(items, compareKeys), slices.MaxFunc(items, compareKeys))
	})
	sample.Record("BinarySearch", func() []any { return sample.All(slices.BinarySearch(s, 3)) })
	sample.Record("BinarySearchFunc", func() []any { return sample.All(slices.BinarySearchFunc(items, item{3, 0}, compareKeys)) })
	sample.Record("sort.Find", func() []any { return sample.All(sort.Find(len(s), func(i int) int { return 3 - s[i] })) })
}

type time uint64

func editing(s, t []int, i, j int) {
	odd := func(n int) bool { return n%2 != 0 }
	sample.Record("Insert", func() []any { return edited(s, func(s []int) []int { return slices.Insert(s, i, t...) }) })
	sample.Record("Insert", func() []any { return edited(s, func(s []int) []int { return slices.Insert(s, i, s[len(s)/2:]...) }) })
	sample.Record("Replace", func() []any { return edited(s, func(s []int) []int { return slices.Replace(s, i, j, t...) }) })
	sample.Record("Delete", func() []any { return edited(s, func(s []int) []int { return slices.Delete(s, i, j) }) })
	sample.Record("DeleteFunc", func() []any { return edited(s, func(s []int) []int { return slices.DeleteFunc(s, odd) }) })
	sample.Record("Compact", func() []any { return edited(s, func(s []int) []int { return slices.Compact(s) }) })
	sample.Record("CompactFunc", func() []any {
		return edited(s, func(s []int) []int { return slices.CompactFunc(s, func(a, b int) bool { return a < b }) })
	})
	sample.Record("Grow", func() []any { return edited(s, func(s []int) []int { return slices.Grow(s, j) }) })
	sample.Record("Concat", func() []any { return edited(s, func(s []int) []int { return slices.Concat(s, t) }) })
	sample.Record("Repeat", func() []any { return edited(s, func(s []int) []int { return slices.Repeat(s, j) }) })
	sample.Record("Clone", func() []any { return edited(s, func(s []int) []int { return slices.Clone(s) }) })
	sample.Record("Compare", func() []any {
		return sample.All(slices.Compare(s, t), slices.Equal(s, t), slices.Index(s, i), slices.ContainsFunc(s, odd))
	})
	sample.Record("Chunk", func() []any { return sample.All(slices.Collect(slices.Chunk(s, j)), after(s, slices.Reverse)) })
	m := maps.Collect(slices.All(s))
	other := maps.Clone(m)
	maps.Insert(other, slices.Backward(t))
	maps.DeleteFunc(other, func(k, v int) bool { return k == v })
	sample.Record("maps", func() []any {
		return sample.All(other, maps.Equal(m, other), slices.Sorted(maps.Keys(other)), slices.Sorted(maps.Values(m)))
	})
}

func containers(s []int) {
	queue, chain, circle := &byKey{}, list.New(), ring.New(len(s))
	for id, n := range s {
		heap.Push(queue, item{n, id})
		added := chain.PushBack(n)
		circle.Value, circle = n, circle.Move(n)
		switch at := sample.Random.IntN(queue.Len()); sample.Random.IntN(5) {
		case 0:
			heap.Remove(queue, at)
			chain.MoveBefore(added, chain.Front())
		case 1:
			(*queue)[at].key -= 3
			heap.Fix(queue, at)
			chain.InsertAfter(-n, chain.Front())
		case 2:
			heap.Pop(queue)
			chain.Remove(chain.Front())
		case 3:
			chain.MoveAfter(chain.Front(), added)
			circle.Unlink(at)
		}
	}
	var values []any
	chain.PushFrontList(chain)
	for e := chain.Back(); e != nil; e = e.Prev() {
		values = append(values, e.Value)
	}
	circle.Do(func(v any) { values = append(values, v) })
	sample.Record("containers", func() []any { return sample.All(*queue, chain.Len(), circle.Len(), values) })
}
