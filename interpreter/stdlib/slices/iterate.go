package slices

import (
	"cmp"
	"iter"
)

func All[Slice ~[]E, E any](s Slice) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for at := 0; at < len(s) && yield(at, s[at]); at++ {
		}
	}
}

func Backward[Slice ~[]E, E any](s Slice) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for at := len(s) - 1; at >= 0 && yield(at, s[at]); at-- {
		}
	}
}

func Values[Slice ~[]E, E any](s Slice) iter.Seq[E] {
	return func(yield func(E) bool) {
		for at := 0; at < len(s) && yield(s[at]); at++ {
		}
	}
}

func Chunk[Slice ~[]E, E any](s Slice, n int) iter.Seq[Slice] {
	if n < 1 {
		panic("cannot be less than 1")
	}
	return func(yield func(Slice) bool) {
		for rest := s; len(rest) > 0; {
			size := min(n, len(rest))
			if !yield(rest[:size:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

func AppendSeq[Slice ~[]E, E any](s Slice, seq iter.Seq[E]) Slice {
	seq(func(element E) bool {
		s = append(s, element)
		return true
	})
	return s
}

func Collect[E any](seq iter.Seq[E]) []E { return AppendSeq[[]E](nil, seq) }

func Sorted[E cmp.Ordered](seq iter.Seq[E]) []E {
	elements := Collect(seq)
	Sort(elements)
	return elements
}

func SortedFunc[E any](seq iter.Seq[E], cmp func(E, E) int) []E {
	elements := Collect(seq)
	SortFunc(elements, cmp)
	return elements
}

func SortedStableFunc[E any](seq iter.Seq[E], cmp func(E, E) int) []E {
	elements := Collect(seq)
	SortStableFunc(elements, cmp)
	return elements
}
