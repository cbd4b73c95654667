// run

// Package unicode has Go's classes, cases and tables.
package main

import (
	"fmt"
	"hash"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"unicode"
)

const rounds = 1000

func round() {
	r := random.Int32N(0x600) - 1
	if random.IntN(2) == 0 {
		r = random.Int32N(0x20000) << random.IntN(2) << random.IntN(4)
	}
	record("IsControl", func() []any { return all(unicode.IsControl(r)) })
	record("IsDigit", func() []any { return all(unicode.IsDigit(r)) })
	record("IsGraphic", func() []any { return all(unicode.IsGraphic(r)) })
	record("IsLetter", func() []any { return all(unicode.IsLetter(r)) })
	record("IsLower", func() []any { return all(unicode.IsLower(r)) })
	record("IsMark", func() []any { return all(unicode.IsMark(r)) })
	record("IsNumber", func() []any { return all(unicode.IsNumber(r)) })
	record("IsPrint", func() []any { return all(unicode.IsPrint(r)) })
	record("IsPunct", func() []any { return all(unicode.IsPunct(r)) })
	record("IsSpace", func() []any { return all(unicode.IsSpace(r)) })
	record("IsSymbol", func() []any { return all(unicode.IsSymbol(r)) })
	record("IsTitle", func() []any { return all(unicode.IsTitle(r)) })
	record("IsUpper", func() []any { return all(unicode.IsUpper(r)) })
	record("ToLower", func() []any { return all(unicode.ToLower(r)) })
	record("ToUpper", func() []any { return all(unicode.ToUpper(r)) })
	record("ToTitle", func() []any { return all(unicode.ToTitle(r)) })
	record("SimpleFold", func() []any { return all(unicode.SimpleFold(r)) })
	record("In", func() []any {
		return all(unicode.In(r, unicode.Han, unicode.Greek), unicode.Is(unicode.White_Space, r), unicode.IsOneOf(unicode.PrintRanges, r))
	})
	record("Turkish", func() []any {
		return all(unicode.TurkishCase.ToUpper(r), unicode.TurkishCase.ToLower(r), unicode.To(unicode.TitleCase, r))
	})
}

func init() {
	for _, tables := range []map[string]*unicode.RangeTable{unicode.Categories, unicode.Scripts,
		unicode.Properties, unicode.FoldCategory, unicode.FoldScript} {
		for _, name := range slices.Sorted(maps.Keys(tables)) {
			record("tables", func() []any { return all(name, census(tables[name])) })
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
