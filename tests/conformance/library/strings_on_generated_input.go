// run

// Packages strings and utf8 give Go's results on generated texts, valid and not.
package main

import (
	"fmt"
	"library/sample"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

func main() { sample.Tally(200, round) }

func round() {
	s, t, u, set, r, n := sample.AwkwardText(12), sample.AwkwardText(2), sample.AwkwardText(2), sample.AwkwardText(4), sample.AwkwardRune(), sample.Random.IntN(6)-1
	if sample.Random.IntN(20) == 0 {
		s, t = sample.AwkwardText(600), sample.AwkwardText(7)
	} else if sample.OneIn(20) {
		t = sample.AwkwardText(300)
		s = sample.Text(4, t, t[len(t)/2:], s)
	}
	sample.Record("Compare", func() []any { return sample.All(strings.Compare(s, t)) })
	sample.Record("EqualFold", func() []any { return sample.All(strings.EqualFold(s, t)) })
	sample.Record("HasPrefix", func() []any { return sample.All(strings.HasPrefix(s, t)) })
	sample.Record("HasSuffix", func() []any { return sample.All(strings.HasSuffix(s, t)) })
	sample.Record("Count", func() []any { return sample.All(strings.Count(s, t)) })
	sample.Record("Index", func() []any { return sample.All(strings.Index(s, t)) })
	sample.Record("LastIndex", func() []any { return sample.All(strings.LastIndex(s, t)) })
	sample.Record("Contains", func() []any { return sample.All(strings.Contains(s, t)) })
	sample.Record("Cut", func() []any { return sample.All(strings.Cut(s, t)) })
	sample.Record("CutPrefix", func() []any { return sample.All(strings.CutPrefix(s, t)) })
	sample.Record("CutSuffix", func() []any { return sample.All(strings.CutSuffix(s, t)) })
	sample.Record("TrimPrefix", func() []any { return sample.All(strings.TrimPrefix(s, t)) })
	sample.Record("TrimSuffix", func() []any { return sample.All(strings.TrimSuffix(s, t)) })
	sample.Record("Split", func() []any { return sample.All(strings.Split(s, t)) })
	sample.Record("SplitAfter", func() []any { return sample.All(strings.SplitAfter(s, t)) })
	sample.Record("ToValidUTF8", func() []any { return sample.All(strings.ToValidUTF8(s, t)) })
	sample.Record("IndexAny", func() []any { return sample.All(strings.IndexAny(s, set)) })
	sample.Record("LastIndexAny", func() []any { return sample.All(strings.LastIndexAny(s, set)) })
	sample.Record("ContainsAny", func() []any { return sample.All(strings.ContainsAny(s, set)) })
	sample.Record("Trim", func() []any { return sample.All(strings.Trim(s, set)) })
	sample.Record("TrimLeft", func() []any { return sample.All(strings.TrimLeft(s, set)) })
	sample.Record("TrimRight", func() []any { return sample.All(strings.TrimRight(s, set)) })
	sample.Record("IndexByte", func() []any { return sample.All(strings.IndexByte(s, byte(r))) })
	sample.Record("LastIndexByte", func() []any { return sample.All(strings.LastIndexByte(s, byte(r))) })
	sample.Record("IndexRune", func() []any { return sample.All(strings.IndexRune(s, r)) })
	sample.Record("ContainsRune", func() []any { return sample.All(strings.ContainsRune(s, r)) })
	sample.Record("IndexFunc", func() []any { return sample.All(strings.IndexFunc(s, unicode.IsLower)) })
	sample.Record("LastIndexFunc", func() []any { return sample.All(strings.LastIndexFunc(s, unicode.IsLower)) })
	sample.Record("ContainsFunc", func() []any { return sample.All(strings.ContainsFunc(s, unicode.IsLower)) })
	sample.Record("TrimFunc", func() []any { return sample.All(strings.TrimFunc(s, unicode.IsLower)) })
	sample.Record("TrimLeftFunc", func() []any { return sample.All(strings.TrimLeftFunc(s, unicode.IsLower)) })
	sample.Record("TrimRightFunc", func() []any { return sample.All(strings.TrimRightFunc(s, unicode.IsLower)) })
	sample.Record("FieldsFunc", func() []any { return sample.All(strings.FieldsFunc(s, unicode.IsLower)) })
	sample.Record("Clone", func() []any { return sample.All(strings.Clone(s)) })
	sample.Record("Fields", func() []any { return sample.All(strings.Fields(s)) })
	sample.Record("TrimSpace", func() []any { return sample.All(strings.TrimSpace(s)) })
	sample.Record("ToUpper", func() []any { return sample.All(strings.ToUpper(s)) })
	sample.Record("ToLower", func() []any { return sample.All(strings.ToLower(s)) })
	sample.Record("ToTitle", func() []any { return sample.All(strings.ToTitle(s)) })
	sample.Record("Title", func() []any { return sample.All(strings.Title(s)) })
	sample.Record("ToUpperSpecial", func() []any { return sample.All(strings.ToUpperSpecial(unicode.TurkishCase, s)) })
	sample.Record("ToLowerSpecial", func() []any { return sample.All(strings.ToLowerSpecial(unicode.TurkishCase, s)) })
	sample.Record("ToTitleSpecial", func() []any { return sample.All(strings.ToTitleSpecial(unicode.TurkishCase, s)) })
	sample.Record("SplitN", func() []any { return sample.All(strings.SplitN(s, t, n)) })
	sample.Record("SplitAfterN", func() []any { return sample.All(strings.SplitAfterN(s, t, n)) })
	sample.Record("SplitSeq", func() []any { return sample.All(slices.Collect(strings.SplitSeq(s, t))) })
	sample.Record("SplitAfterSeq", func() []any { return sample.All(slices.Collect(strings.SplitAfterSeq(s, t))) })
	sample.Record("Lines", func() []any { return sample.All(slices.Collect(strings.Lines(s))) })
	sample.Record("FieldsSeq", func() []any { return sample.All(slices.Collect(strings.FieldsSeq(s))) })
	sample.Record("FieldsFuncSeq", func() []any { return sample.All(slices.Collect(strings.FieldsFuncSeq(s, unicode.IsLower))) })
	sample.Record("Replace", func() []any { return sample.All(strings.Replace(s, t, u, n)) })
	sample.Record("ReplaceAll", func() []any { return sample.All(strings.ReplaceAll(s, t, u)) })
	sample.Record("Repeat", func() []any { return sample.All(strings.Repeat(t, n)) })
	sample.Record("Map", func() []any { return sample.All(strings.Map(shift, s)) })
	sample.Record("Join", func() []any { return sample.All(strings.Join(strings.SplitN(s, t, n), u)) })
	sample.ReadAround(strings.NewReader(s))
	sample.Record("Replacer", func() []any {
		return sample.All(strings.NewReplacer(t, u, sample.AwkwardText(1), sample.AwkwardText(2), sample.AwkwardText(2), sample.AwkwardText(1)).Replace(s))
	})
	var builder strings.Builder
	builder.WriteString(s)
	builder.WriteRune(r)
	builder.Grow(len(set) * 9)
	sample.Record("Builder", func() []any { return sample.All(builder.String(), builder.Len(), builder.Cap()) })
	sample.Record("utf8.Decode", func() []any {
		return sample.All(fmt.Sprint(utf8.DecodeRuneInString(s)), fmt.Sprint(utf8.DecodeLastRune([]byte(s))))
	})
	sample.Record("utf8.Valid", func() []any {
		return sample.All(utf8.ValidString(s), utf8.ValidRune(r), utf8.FullRuneInString(t), utf8.RuneCountInString(s))
	})
	sample.Record("utf8.Encode", func() []any {
		return sample.All(utf8.AppendRune(nil, r), utf8.RuneLen(r), utf8.EncodeRune(make([]byte, 4), r))
	})
}

func shift(r rune) rune { return []rune{r, r + 1, -1, 0x4e16, 0xd800}[r%5] }
