// run

// Package bytes gives Go's results on generated texts, down to which empty results are nil.
package main

import (
	"bytes"
	"fmt"
	"hash"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"unicode"
)

const rounds = 200

func round() {
	s, t, u, set, r, n := data(12), data(2), data(2), text(4), anyRune(), random.IntN(6)-1
	record("Compare", func() []any { return all(bytes.Compare(s, t)) })
	record("EqualFold", func() []any { return all(bytes.EqualFold(s, t)) })
	record("HasPrefix", func() []any { return all(bytes.HasPrefix(s, t)) })
	record("HasSuffix", func() []any { return all(bytes.HasSuffix(s, t)) })
	record("Count", func() []any { return all(bytes.Count(s, t)) })
	record("Index", func() []any { return all(bytes.Index(s, t)) })
	record("LastIndex", func() []any { return all(bytes.LastIndex(s, t)) })
	record("Contains", func() []any { return all(bytes.Contains(s, t)) })
	record("Cut", func() []any { return all(bytes.Cut(s, t)) })
	record("CutPrefix", func() []any { return all(bytes.CutPrefix(s, t)) })
	record("CutSuffix", func() []any { return all(bytes.CutSuffix(s, t)) })
	record("TrimPrefix", func() []any { return all(bytes.TrimPrefix(s, t)) })
	record("TrimSuffix", func() []any { return all(bytes.TrimSuffix(s, t)) })
	record("Split", func() []any { return all(bytes.Split(s, t)) })
	record("SplitAfter", func() []any { return all(bytes.SplitAfter(s, t)) })
	record("ToValidUTF8", func() []any { return all(bytes.ToValidUTF8(s, t)) })
	record("IndexAny", func() []any { return all(bytes.IndexAny(s, set)) })
	record("LastIndexAny", func() []any { return all(bytes.LastIndexAny(s, set)) })
	record("ContainsAny", func() []any { return all(bytes.ContainsAny(s, set)) })
	record("Trim", func() []any { return all(bytes.Trim(s, set)) })
	record("TrimLeft", func() []any { return all(bytes.TrimLeft(s, set)) })
	record("TrimRight", func() []any { return all(bytes.TrimRight(s, set)) })
	record("IndexByte", func() []any { return all(bytes.IndexByte(s, byte(r))) })
	record("LastIndexByte", func() []any { return all(bytes.LastIndexByte(s, byte(r))) })
	record("IndexRune", func() []any { return all(bytes.IndexRune(s, r)) })
	record("ContainsRune", func() []any { return all(bytes.ContainsRune(s, r)) })
	record("IndexFunc", func() []any { return all(bytes.IndexFunc(s, unicode.IsLower)) })
	record("LastIndexFunc", func() []any { return all(bytes.LastIndexFunc(s, unicode.IsLower)) })
	record("ContainsFunc", func() []any { return all(bytes.ContainsFunc(s, unicode.IsLower)) })
	record("TrimFunc", func() []any { return all(bytes.TrimFunc(s, unicode.IsLower)) })
	record("TrimLeftFunc", func() []any { return all(bytes.TrimLeftFunc(s, unicode.IsLower)) })
	record("TrimRightFunc", func() []any { return all(bytes.TrimRightFunc(s, unicode.IsLower)) })
	record("FieldsFunc", func() []any { return all(bytes.FieldsFunc(s, unicode.IsLower)) })
	record("Clone", func() []any { return all(bytes.Clone(s)) })
	record("Fields", func() []any { return all(bytes.Fields(s)) })
	record("TrimSpace", func() []any { return all(bytes.TrimSpace(s)) })
	record("ToUpper", func() []any { return all(bytes.ToUpper(s)) })
	record("ToLower", func() []any { return all(bytes.ToLower(s)) })
	record("ToTitle", func() []any { return all(bytes.ToTitle(s)) })
	record("Title", func() []any { return all(bytes.Title(s)) })
	record("ToUpperSpecial", func() []any { return all(bytes.ToUpperSpecial(unicode.TurkishCase, s)) })
	record("ToLowerSpecial", func() []any { return all(bytes.ToLowerSpecial(unicode.TurkishCase, s)) })
	record("ToTitleSpecial", func() []any { return all(bytes.ToTitleSpecial(unicode.TurkishCase, s)) })
	record("SplitN", func() []any { return all(bytes.SplitN(s, t, n)) })
	record("SplitAfterN", func() []any { return all(bytes.SplitAfterN(s, t, n)) })
	record("SplitSeq", func() []any { return all(slices.Collect(bytes.SplitSeq(s, t))) })
	record("SplitAfterSeq", func() []any { return all(slices.Collect(bytes.SplitAfterSeq(s, t))) })
	record("Lines", func() []any { return all(slices.Collect(bytes.Lines(s))) })
	record("FieldsSeq", func() []any { return all(slices.Collect(bytes.FieldsSeq(s))) })
	record("FieldsFuncSeq", func() []any { return all(slices.Collect(bytes.FieldsFuncSeq(s, unicode.IsLower))) })
	record("Replace", func() []any { return all(bytes.Replace(s, t, u, n)) })
	record("ReplaceAll", func() []any { return all(bytes.ReplaceAll(s, t, u)) })
	record("Repeat", func() []any { return all(bytes.Repeat(t, n)) })
	record("Map", func() []any { return all(bytes.Map(shift, s)) })
	record("Join", func() []any { return all(bytes.Join(bytes.SplitN(s, t, n), u)) })
	reader := bytes.NewReader(s)
	for range 6 {
		buffer, offset, whence := make([]byte, random.IntN(4)), random.Int64N(12)-3, random.IntN(4)
		switch random.IntN(8) {
		case 0:
			record("Reader.Read", func() []any { return all(fmt.Sprint(reader.Read(buffer)), buffer) })
		case 1:
			record("Reader.ReadAt", func() []any { return all(fmt.Sprint(reader.ReadAt(buffer, offset)), buffer) })
		case 2:
			record("Reader.ReadByte", func() []any { return all(fmt.Sprint(reader.ReadByte())) })
		case 3, 4:
			record("Reader.ReadRune", func() []any { return all(fmt.Sprint(reader.ReadRune())) })
		case 5:
			record("Reader.UnreadByte", func() []any { return all(fmt.Sprint(reader.UnreadByte()), reader.Len()) })
		case 6:
			record("Reader.UnreadRune", func() []any { return all(fmt.Sprint(reader.UnreadRune()), reader.Len()) })
		case 7:
			record("Reader.Seek", func() []any { return all(fmt.Sprint(reader.Seek(offset, whence)), reader.Size()) })
		}
	}
	record("Runes", func() []any { return all(bytes.Runes(s)) })
	record("Equal", func() []any { return all(bytes.Equal(s, t)) })
	buffer := bytes.NewBuffer(slices.Clone(s))
	for range 8 {
		piece, n := data(30), random.IntN(9)-1
		switch random.IntN(12) {
		case 0, 1:
			record("Buffer.Write", func() []any { return all(fmt.Sprint(buffer.Write(piece))) })
		case 2:
			record("Buffer.WriteRune", func() []any { return all(fmt.Sprint(buffer.WriteRune(r))) })
		case 3:
			record("Buffer.Read", func() []any { return all(fmt.Sprint(buffer.Read(piece)), piece) })
		case 4:
			record("Buffer.ReadRune", func() []any { return all(fmt.Sprint(buffer.ReadRune())) })
		case 5:
			record("Buffer.ReadByte", func() []any { return all(fmt.Sprint(buffer.ReadByte())) })
		case 6:
			record("Buffer.Unread", func() []any { return all(fmt.Sprint(buffer.UnreadRune(), buffer.UnreadByte())) })
		case 7:
			record("Buffer.Next", func() []any { return all(string(buffer.Next(max(n, 0)))) })
		case 8:
			record("Buffer.ReadString", func() []any { return all(fmt.Sprint(buffer.ReadString(32))) })
		case 9:
			record("Buffer.Truncate", func() []any { buffer.Truncate(n); return nil })
		case 10:
			record("Buffer.Grow", func() []any { buffer.Grow(n * 20); return nil })
		case 11:
			record("Buffer.Peek", func() []any { return all(fmt.Sprint(buffer.Peek(max(n, 0)))) })
		}
		record("Buffer", func() []any { return all(buffer.String(), buffer.Len(), buffer.Cap()) })
	}
}

// data may be nil or empty, and Go tells the two apart in its results.
func data(pieces int) []byte {
	if random.IntN(10) == 0 {
		return nil
	}
	return slices.Clip([]byte(text(pieces)))
}

func text(pieces int) (s string) {
	alphabet := []string{"a", "a", "b", "ab", "A", " ", ",", "\n", "\t", "é", "É", "ß", "ǅ", "K", "k", "世", "\u00a0", "\u0085", "😀", "\ufffd", "\xff", "\xe4\xb8", "\x80", "_", "7", "İ"}
	alphabet = alphabet[:3+random.IntN(len(alphabet)-2)]
	for range random.IntN(pieces + 1) {
		s += alphabet[random.IntN(len(alphabet))]
	}
	return s
}

func anyRune() rune {
	return []rune{'a', 'b', ' ', 'é', '世', 0xfffd, -1, 0xd800, 0x110000, 0x1f600, 0x80}[random.IntN(11)]
}

func shift(r rune) rune { return []rune{r, r + 1, -1, 0x4e16, 0xd800}[r%5] }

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
