// run

// Packages strings and utf8 give Go's results on generated texts, valid and not.
package main

import (
	"fmt"
	"hash"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const rounds = 200

func round() {
	s, t, u, set, r, n := text(12), text(2), text(2), text(4), anyRune(), random.IntN(6)-1
	if random.IntN(20) == 0 {
		s, t = text(600), text(7)
	}
	record("Compare", func() []any { return all(strings.Compare(s, t)) })
	record("EqualFold", func() []any { return all(strings.EqualFold(s, t)) })
	record("HasPrefix", func() []any { return all(strings.HasPrefix(s, t)) })
	record("HasSuffix", func() []any { return all(strings.HasSuffix(s, t)) })
	record("Count", func() []any { return all(strings.Count(s, t)) })
	record("Index", func() []any { return all(strings.Index(s, t)) })
	record("LastIndex", func() []any { return all(strings.LastIndex(s, t)) })
	record("Contains", func() []any { return all(strings.Contains(s, t)) })
	record("Cut", func() []any { return all(strings.Cut(s, t)) })
	record("CutPrefix", func() []any { return all(strings.CutPrefix(s, t)) })
	record("CutSuffix", func() []any { return all(strings.CutSuffix(s, t)) })
	record("TrimPrefix", func() []any { return all(strings.TrimPrefix(s, t)) })
	record("TrimSuffix", func() []any { return all(strings.TrimSuffix(s, t)) })
	record("Split", func() []any { return all(strings.Split(s, t)) })
	record("SplitAfter", func() []any { return all(strings.SplitAfter(s, t)) })
	record("ToValidUTF8", func() []any { return all(strings.ToValidUTF8(s, t)) })
	record("IndexAny", func() []any { return all(strings.IndexAny(s, set)) })
	record("LastIndexAny", func() []any { return all(strings.LastIndexAny(s, set)) })
	record("ContainsAny", func() []any { return all(strings.ContainsAny(s, set)) })
	record("Trim", func() []any { return all(strings.Trim(s, set)) })
	record("TrimLeft", func() []any { return all(strings.TrimLeft(s, set)) })
	record("TrimRight", func() []any { return all(strings.TrimRight(s, set)) })
	record("IndexByte", func() []any { return all(strings.IndexByte(s, byte(r))) })
	record("LastIndexByte", func() []any { return all(strings.LastIndexByte(s, byte(r))) })
	record("IndexRune", func() []any { return all(strings.IndexRune(s, r)) })
	record("ContainsRune", func() []any { return all(strings.ContainsRune(s, r)) })
	record("IndexFunc", func() []any { return all(strings.IndexFunc(s, unicode.IsLower)) })
	record("LastIndexFunc", func() []any { return all(strings.LastIndexFunc(s, unicode.IsLower)) })
	record("ContainsFunc", func() []any { return all(strings.ContainsFunc(s, unicode.IsLower)) })
	record("TrimFunc", func() []any { return all(strings.TrimFunc(s, unicode.IsLower)) })
	record("TrimLeftFunc", func() []any { return all(strings.TrimLeftFunc(s, unicode.IsLower)) })
	record("TrimRightFunc", func() []any { return all(strings.TrimRightFunc(s, unicode.IsLower)) })
	record("FieldsFunc", func() []any { return all(strings.FieldsFunc(s, unicode.IsLower)) })
	record("Clone", func() []any { return all(strings.Clone(s)) })
	record("Fields", func() []any { return all(strings.Fields(s)) })
	record("TrimSpace", func() []any { return all(strings.TrimSpace(s)) })
	record("ToUpper", func() []any { return all(strings.ToUpper(s)) })
	record("ToLower", func() []any { return all(strings.ToLower(s)) })
	record("ToTitle", func() []any { return all(strings.ToTitle(s)) })
	record("Title", func() []any { return all(strings.Title(s)) })
	record("ToUpperSpecial", func() []any { return all(strings.ToUpperSpecial(unicode.TurkishCase, s)) })
	record("ToLowerSpecial", func() []any { return all(strings.ToLowerSpecial(unicode.TurkishCase, s)) })
	record("ToTitleSpecial", func() []any { return all(strings.ToTitleSpecial(unicode.TurkishCase, s)) })
	record("SplitN", func() []any { return all(strings.SplitN(s, t, n)) })
	record("SplitAfterN", func() []any { return all(strings.SplitAfterN(s, t, n)) })
	record("SplitSeq", func() []any { return all(slices.Collect(strings.SplitSeq(s, t))) })
	record("SplitAfterSeq", func() []any { return all(slices.Collect(strings.SplitAfterSeq(s, t))) })
	record("Lines", func() []any { return all(slices.Collect(strings.Lines(s))) })
	record("FieldsSeq", func() []any { return all(slices.Collect(strings.FieldsSeq(s))) })
	record("FieldsFuncSeq", func() []any { return all(slices.Collect(strings.FieldsFuncSeq(s, unicode.IsLower))) })
	record("Replace", func() []any { return all(strings.Replace(s, t, u, n)) })
	record("ReplaceAll", func() []any { return all(strings.ReplaceAll(s, t, u)) })
	record("Repeat", func() []any { return all(strings.Repeat(t, n)) })
	record("Map", func() []any { return all(strings.Map(shift, s)) })
	record("Join", func() []any { return all(strings.Join(strings.SplitN(s, t, n), u)) })
	reader := strings.NewReader(s)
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
	record("Replacer", func() []any { return all(strings.NewReplacer(t, u, text(1), text(2), text(2), text(1)).Replace(s)) })
	var builder strings.Builder
	builder.WriteString(s)
	builder.WriteRune(r)
	builder.Grow(len(set) * 9)
	record("Builder", func() []any { return all(builder.String(), builder.Len(), builder.Cap()) })
	record("utf8.Decode", func() []any {
		return all(fmt.Sprint(utf8.DecodeRuneInString(s)), fmt.Sprint(utf8.DecodeLastRune([]byte(s))))
	})
	record("utf8.Valid", func() []any {
		return all(utf8.ValidString(s), utf8.ValidRune(r), utf8.FullRuneInString(t), utf8.RuneCountInString(s))
	})
	record("utf8.Encode", func() []any {
		return all(utf8.AppendRune(nil, r), utf8.RuneLen(r), utf8.EncodeRune(make([]byte, 4), r))
	})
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
