// run

// Package unicode has Go's classes, cases and tables.
package main

import (
	"library/sample"
	"maps"
	"slices"
	"unicode"
)

func main() { sample.Tally(1000, round) }

func round() {
	r := sample.Random.Int32N(0x600) - 1
	if sample.Random.IntN(2) == 0 {
		r = sample.Random.Int32N(0x20000) << sample.Random.IntN(2) << sample.Random.IntN(4)
	}
	sample.Record("IsControl", func() []any { return sample.All(unicode.IsControl(r)) })
	sample.Record("IsDigit", func() []any { return sample.All(unicode.IsDigit(r)) })
	sample.Record("IsGraphic", func() []any { return sample.All(unicode.IsGraphic(r)) })
	sample.Record("IsLetter", func() []any { return sample.All(unicode.IsLetter(r)) })
	sample.Record("IsLower", func() []any { return sample.All(unicode.IsLower(r)) })
	sample.Record("IsMark", func() []any { return sample.All(unicode.IsMark(r)) })
	sample.Record("IsNumber", func() []any { return sample.All(unicode.IsNumber(r)) })
	sample.Record("IsPrint", func() []any { return sample.All(unicode.IsPrint(r)) })
	sample.Record("IsPunct", func() []any { return sample.All(unicode.IsPunct(r)) })
	sample.Record("IsSpace", func() []any { return sample.All(unicode.IsSpace(r)) })
	sample.Record("IsSymbol", func() []any { return sample.All(unicode.IsSymbol(r)) })
	sample.Record("IsTitle", func() []any { return sample.All(unicode.IsTitle(r)) })
	sample.Record("IsUpper", func() []any { return sample.All(unicode.IsUpper(r)) })
	sample.Record("ToLower", func() []any { return sample.All(unicode.ToLower(r)) })
	sample.Record("ToUpper", func() []any { return sample.All(unicode.ToUpper(r)) })
	sample.Record("ToTitle", func() []any { return sample.All(unicode.ToTitle(r)) })
	sample.Record("SimpleFold", func() []any { return sample.All(unicode.SimpleFold(r)) })
	sample.Record("In", func() []any {
		return sample.All(unicode.In(r, unicode.Han, unicode.Greek), unicode.Is(unicode.White_Space, r), unicode.IsOneOf(unicode.PrintRanges, r))
	})
	sample.Record("Turkish", func() []any {
		return sample.All(unicode.TurkishCase.ToUpper(r), unicode.TurkishCase.ToLower(r), unicode.To(unicode.TitleCase, r))
	})
}

func init() {
	for _, tables := range []map[string]*unicode.RangeTable{unicode.Categories, unicode.Scripts,
		unicode.Properties, unicode.FoldCategory, unicode.FoldScript} {
		for _, name := range slices.Sorted(maps.Keys(tables)) {
			sample.Record("tables", func() []any { return sample.All(name, census(tables[name])) })
		}
	}
}

// census counts and sums the runes of a table, however it divides them into ranges.
func census(table *unicode.RangeTable) (total [2]int) {
	add := func(low, high, stride int) {
		count := (high-low)/stride + 1
		total[0], total[1] = total[0]+count, total[1]+count*(low+high)/2
	}
	for _, r := range table.R16 {
		add(int(r.Lo), int(r.Hi), int(r.Stride))
	}
	for _, r := range table.R32 {
		add(int(r.Lo), int(r.Hi), int(r.Stride))
	}
	return total
}
