// run

// Sorts leave equal elements in Go's order, and edits leave Go's capacities and leftovers.
package main

import (
	"cmp"
	"container/heap"
	"container/list"
	"container/ring"
	"fmt"
	"hash"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"sort"
)

const rounds = 100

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
	s, pattern, spread := make([]int, random.IntN(limit)), random.IntN(6), 1+random.IntN(limit)
	for i := range s {
		s[i] = []int{i, -i, i % spread, min(i, len(s)-i), 0, 0}[pattern] / 2
		if pattern > 3 || random.IntN(40) == 0 {
			s[i] = random.IntN(spread)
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
	return all(result, cap(result), s)
}

func round() {
	sorting(numbers(4 << random.IntN(7)))
	editing(numbers(8), numbers(5), random.IntN(6), random.IntN(8)-1)
	containers(numbers(12))
}

func sorting(s []int) {
	items := convert(s, func(i, n int) item { return item{n, i} })
	floats := convert(s, func(_, n int) float64 { return float64(n%5) / float64(n%3-1) * float64(n%2) })
	words := convert(s, func(i, n int) string { return fmt.Sprint("a long prefix"[len(s)%2*13:], n*n, "\x00\xff"[:i%3]) })
	record("Sort", func() []any { return all(after(s, slices.Sort), after(floats, slices.Sort), after(words, slices.Sort)) })
	record("Sort", func() []any { return all(after(convert(s, func(_, n int) int8 { return int8(n * 9) }), slices.Sort)) })
	record("Sort", func() []any { return all(after(convert(s, func(_, n int) time { return time(n) << 55 }), slices.Sort)) })
	record("SortFunc", func() []any { return all(after(items, func(s []item) { slices.SortFunc(s, compareKeys) })) })
	record("SortStableFunc", func() []any { return all(after(items, func(s []item) { slices.SortStableFunc(s, compareKeys) })) })
	record("sort.Sort", func() []any { return all(after(items, func(s []item) { sort.Sort(sort.Reverse(byKey(s))) })) })
	record("sort.Stable", func() []any { return all(after(items, func(s []item) { sort.Stable(byKey(s)) })) })
	record("sort.Slice", func() []any { return all(after(items, func(s []item) { sort.Slice(s, byKey(s).Less) })) })
	record("sort.SliceStable", func() []any { return all(after(items, func(s []item) { sort.SliceStable(s, byKey(s).Less) })) })
	record("IsSorted", func() []any {
		return all(slices.IsSorted(s), slices.IsSortedFunc(items, compareKeys), sort.Float64sAreSorted(floats))
	})
	record("Min", func() []any {
		return all(slices.Min(floats), slices.Max(words), slices.MinFunc(items, compareKeys), slices.MaxFunc(items, compareKeys))
	})
	record("BinarySearch", func() []any { return all(slices.BinarySearch(s, 3)) })
	record("BinarySearchFunc", func() []any { return all(slices.BinarySearchFunc(items, item{3, 0}, compareKeys)) })
	record("sort.Find", func() []any { return all(sort.Find(len(s), func(i int) int { return 3 - s[i] })) })
}

type time uint64

func editing(s, t []int, i, j int) {
	odd := func(n int) bool { return n%2 != 0 }
	record("Insert", func() []any { return edited(s, func(s []int) []int { return slices.Insert(s, i, t...) }) })
	record("Insert", func() []any { return edited(s, func(s []int) []int { return slices.Insert(s, i, s[len(s)/2:]...) }) })
	record("Replace", func() []any { return edited(s, func(s []int) []int { return slices.Replace(s, i, j, t...) }) })
	record("Delete", func() []any { return edited(s, func(s []int) []int { return slices.Delete(s, i, j) }) })
	record("DeleteFunc", func() []any { return edited(s, func(s []int) []int { return slices.DeleteFunc(s, odd) }) })
	record("Compact", func() []any { return edited(s, func(s []int) []int { return slices.Compact(s) }) })
	record("CompactFunc", func() []any {
		return edited(s, func(s []int) []int { return slices.CompactFunc(s, func(a, b int) bool { return a < b }) })
	})
	record("Grow", func() []any { return edited(s, func(s []int) []int { return slices.Grow(s, j) }) })
	record("Concat", func() []any { return edited(s, func(s []int) []int { return slices.Concat(s, t) }) })
	record("Repeat", func() []any { return edited(s, func(s []int) []int { return slices.Repeat(s, j) }) })
	record("Clone", func() []any { return edited(s, func(s []int) []int { return slices.Clone(s) }) })
	record("Compare", func() []any {
		return all(slices.Compare(s, t), slices.Equal(s, t), slices.Index(s, i), slices.ContainsFunc(s, odd))
	})
	record("Chunk", func() []any { return all(slices.Collect(slices.Chunk(s, j)), after(s, slices.Reverse)) })
	m := maps.Collect(slices.All(s))
	other := maps.Clone(m)
	maps.Insert(other, slices.Backward(t))
	maps.DeleteFunc(other, func(k, v int) bool { return k == v })
	record("maps", func() []any {
		return all(other, maps.Equal(m, other), slices.Sorted(maps.Keys(other)), slices.Sorted(maps.Values(m)))
	})
}

func containers(s []int) {
	queue, chain, circle := &byKey{}, list.New(), ring.New(len(s))
	for id, n := range s {
		heap.Push(queue, item{n, id})
		added := chain.PushBack(n)
		circle.Value, circle = n, circle.Move(n)
		switch at := random.IntN(queue.Len()); random.IntN(5) {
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
	record("containers", func() []any { return all(*queue, chain.Len(), circle.Len(), values) })
}

var random = rand.New(rand.NewPCG(1, 2))
var digests = map[string]hash.Hash32{}

// record adds what a call returns, or its panic, to the digest of that name.
func record(name string, call func() []any) {
	if digests[name] == nil {
		digests[name] = fnv.New32a()
	}
	defer func() { fmt.Fprintln(digests[name], recover()) }()
	fmt.Fprintf(digests[name], "%#v", call())
}

func all(results ...any) []any { return results }

func main() {
	for range rounds {
		round()
	}
	for _, name := range slices.Sorted(maps.Keys(digests)) {
		fmt.Printf("%s %x\n", name, digests[name].Sum(nil))
	}
}
