// run

// Package bytes gives Go's results on generated texts, down to which empty results are nil.
package main

import (
	"bytes"
	"fmt"
	"library/sample"
	"slices"
	"unicode"
)

func main() { sample.Tally(200, round) }

func round() {
	s, t, u, set, r, n := data(12), data(2), data(2), sample.AwkwardText(4), sample.AwkwardRune(), sample.Random.IntN(6)-1
	sample.Record("Compare", func() []any { return sample.All(bytes.Compare(s, t)) })
	sample.Record("EqualFold", func() []any { return sample.All(bytes.EqualFold(s, t)) })
	sample.Record("HasPrefix", func() []any { return sample.All(bytes.HasPrefix(s, t)) })
	sample.Record("HasSuffix", func() []any { return sample.All(bytes.HasSuffix(s, t)) })
	sample.Record("Count", func() []any { return sample.All(bytes.Count(s, t)) })
	sample.Record("Index", func() []any { return sample.All(bytes.Index(s, t)) })
	sample.Record("LastIndex", func() []any { return sample.All(bytes.LastIndex(s, t)) })
	sample.Record("Contains", func() []any { return sample.All(bytes.Contains(s, t)) })
	sample.Record("Cut", func() []any { return sample.All(bytes.Cut(s, t)) })
	sample.Record("CutPrefix", func() []any { return sample.All(bytes.CutPrefix(s, t)) })
	sample.Record("CutSuffix", func() []any { return sample.All(bytes.CutSuffix(s, t)) })
	sample.Record("TrimPrefix", func() []any { return sample.All(bytes.TrimPrefix(s, t)) })
	sample.Record("TrimSuffix", func() []any { return sample.All(bytes.TrimSuffix(s, t)) })
	sample.Record("Split", func() []any { return sample.All(bytes.Split(s, t)) })
	sample.Record("SplitAfter", func() []any { return sample.All(bytes.SplitAfter(s, t)) })
	sample.Record("ToValidUTF8", func() []any { return sample.All(bytes.ToValidUTF8(s, t)) })
	sample.Record("IndexAny", func() []any { return sample.All(bytes.IndexAny(s, set)) })
	sample.Record("LastIndexAny", func() []any { return sample.All(bytes.LastIndexAny(s, set)) })
	sample.Record("ContainsAny", func() []any { return sample.All(bytes.ContainsAny(s, set)) })
	sample.Record("Trim", func() []any { return sample.All(bytes.Trim(s, set)) })
	sample.Record("TrimLeft", func() []any { return sample.All(bytes.TrimLeft(s, set)) })
	sample.Record("TrimRight", func() []any { return sample.All(bytes.TrimRight(s, set)) })
	sample.Record("IndexByte", func() []any { return sample.All(bytes.IndexByte(s, byte(r))) })
	sample.Record("LastIndexByte", func() []any { return sample.All(bytes.LastIndexByte(s, byte(r))) })
	sample.Record("IndexRune", func() []any { return sample.All(bytes.IndexRune(s, r)) })
	sample.Record("ContainsRune", func() []any { return sample.All(bytes.ContainsRune(s, r)) })
	sample.Record("IndexFunc", func() []any { return sample.All(bytes.IndexFunc(s, unicode.IsLower)) })
	sample.Record("LastIndexFunc", func() []any { return sample.All(bytes.LastIndexFunc(s, unicode.IsLower)) })
	sample.Record("ContainsFunc", func() []any { return sample.All(bytes.ContainsFunc(s, unicode.IsLower)) })
	sample.Record("TrimFunc", func() []any { return sample.All(bytes.TrimFunc(s, unicode.IsLower)) })
	sample.Record("TrimLeftFunc", func() []any { return sample.All(bytes.TrimLeftFunc(s, unicode.IsLower)) })
	sample.Record("TrimRightFunc", func() []any { return sample.All(bytes.TrimRightFunc(s, unicode.IsLower)) })
	sample.Record("FieldsFunc", func() []any { return sample.All(bytes.FieldsFunc(s, unicode.IsLower)) })
	sample.Record("Clone", func() []any { return sample.All(bytes.Clone(s)) })
	sample.Record("Fields", func() []any { return sample.All(bytes.Fields(s)) })
	sample.Record("TrimSpace", func() []any { return sample.All(bytes.TrimSpace(s)) })
	sample.Record("ToUpper", func() []any { return sample.All(bytes.ToUpper(s)) })
	sample.Record("ToLower", func() []any { return sample.All(bytes.ToLower(s)) })
	sample.Record("ToTitle", func() []any { return sample.All(bytes.ToTitle(s)) })
	sample.Record("Title", func() []any { return sample.All(bytes.Title(s)) })
	sample.Record("ToUpperSpecial", func() []any { return sample.All(bytes.ToUpperSpecial(unicode.TurkishCase, s)) })
	sample.Record("ToLowerSpecial", func() []any { return sample.All(bytes.ToLowerSpecial(unicode.TurkishCase, s)) })
	sample.Record("ToTitleSpecial", func() []any { return sample.All(bytes.ToTitleSpecial(unicode.TurkishCase, s)) })
	sample.Record("SplitN", func() []any { return sample.All(bytes.SplitN(s, t, n)) })
	sample.Record("SplitAfterN", func() []any { return sample.All(bytes.SplitAfterN(s, t, n)) })
	sample.Record("SplitSeq", func() []any { return sample.All(slices.Collect(bytes.SplitSeq(s, t))) })
	sample.Record("SplitAfterSeq", func() []any { return sample.All(slices.Collect(bytes.SplitAfterSeq(s, t))) })
	sample.Record("Lines", func() []any { return sample.All(slices.Collect(bytes.Lines(s))) })
	sample.Record("FieldsSeq", func() []any { return sample.All(slices.Collect(bytes.FieldsSeq(s))) })
	sample.Record("FieldsFuncSeq", func() []any { return sample.All(slices.Collect(bytes.FieldsFuncSeq(s, unicode.IsLower))) })
	sample.Record("Replace", func() []any { return sample.All(bytes.Replace(s, t, u, n)) })
	sample.Record("ReplaceAll", func() []any { return sample.All(bytes.ReplaceAll(s, t, u)) })
	sample.Record("Repeat", func() []any { return sample.All(bytes.Repeat(t, n)) })
	sample.Record("Map", func() []any { return sample.All(bytes.Map(shift, s)) })
	sample.Record("Join", func() []any { return sample.All(bytes.Join(bytes.SplitN(s, t, n), u)) })
	sample.ReadAround(bytes.NewReader(s))
	sample.Record("Runes", func() []any { return sample.All(bytes.Runes(s)) })
	sample.Record("Equal", func() []any { return sample.All(bytes.Equal(s, t)) })
	buffer := bytes.NewBuffer(slices.Clone(s))
	for range 8 {
		piece, n := data(30), sample.Random.IntN(9)-1
		switch sample.Random.IntN(12) {
		case 0, 1:
			sample.Record("Buffer.Write", func() []any { return sample.All(fmt.Sprint(buffer.Write(piece))) })
		case 2:
			sample.Record("Buffer.WriteRune", func() []any { return sample.All(fmt.Sprint(buffer.WriteRune(r))) })
		case 3:
			sample.Record("Buffer.Read", func() []any { return sample.All(fmt.Sprint(buffer.Read(piece)), piece) })
		case 4:
			sample.Record("Buffer.ReadRune", func() []any { return sample.All(fmt.Sprint(buffer.ReadRune())) })
		case 5:
			sample.Record("Buffer.ReadByte", func() []any { return sample.All(fmt.Sprint(buffer.ReadByte())) })
		case 6:
			sample.Record("Buffer.Unread", func() []any { return sample.All(fmt.Sprint(buffer.UnreadRune(), buffer.UnreadByte())) })
		case 7:
			sample.Record("Buffer.Next", func() []any { return sample.All(string(buffer.Next(max(n, 0)))) })
		case 8:
			sample.Record("Buffer.ReadString", func() []any { return sample.All(fmt.Sprint(buffer.ReadString(32))) })
		case 9:
			sample.Record("Buffer.Truncate", func() []any { buffer.Truncate(n); return nil })
		case 10:
			sample.Record("Buffer.Grow", func() []any { buffer.Grow(n * 20); return nil })
		case 11:
			sample.Record("Buffer.Peek", func() []any { return sample.All(fmt.Sprint(buffer.Peek(max(n, 0)))) })
		}
		sample.Record("Buffer", func() []any { return sample.All(buffer.String(), buffer.Len(), buffer.Cap()) })
	}
}

// data may be nil or empty, and Go tells the two apart in its results.
func data(pieces int) []byte {
	if sample.Random.IntN(10) == 0 {
		return nil
	}
	return slices.Clip([]byte(sample.AwkwardText(pieces)))
}

func shift(r rune) rune { return []rune{r, r + 1, -1, 0x4e16, 0xd800}[r%5] }
