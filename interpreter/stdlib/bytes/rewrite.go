package bytes

import (
	"internal/text"
	"slices"
	"strings"
	"unicode"
)

func Clone(b []byte) []byte { return slices.Clone(b) }
func Runes(s []byte) []rune { return []rune(view(s)) }

func Join(s [][]byte, sep []byte) []byte {
	if len(s) == 1 && len(s[0]) == 0 {
		return nil
	}
	parts := make([]string, len(s))
	for i, part := range s {
		parts[i] = view(part)
	}
	return []byte(strings.Join(parts, view(sep)))
}

func Repeat(b []byte, count int) []byte {
	text.CheckRepeat("bytes", len(b), count)
	return slices.Repeat(b, count)
}

func Replace(s, old, new []byte, n int) []byte {
	if len(s) == 0 && (len(old) > 0 || n == 0) {
		return nil
	}
	return []byte(strings.Replace(view(s), view(old), view(new), n))
}

func ReplaceAll(s, old, new []byte) []byte { return Replace(s, old, new, -1) }

func ToValidUTF8(s, replacement []byte) []byte {
	return []byte(strings.ToValidUTF8(view(s), view(replacement)))
}

func Map(mapping func(r rune) rune, s []byte) []byte { return []byte(strings.Map(mapping, view(s))) }

func Title(s []byte) []byte   { return []byte(strings.Title(view(s))) }
func ToUpper(s []byte) []byte { return []byte(strings.ToUpper(view(s))) }
func ToLower(s []byte) []byte { return []byte(strings.ToLower(view(s))) }
func ToTitle(s []byte) []byte { return []byte(strings.ToTitle(view(s))) }

func ToUpperSpecial(c unicode.SpecialCase, s []byte) []byte { return Map(c.ToUpper, s) }
func ToLowerSpecial(c unicode.SpecialCase, s []byte) []byte { return Map(c.ToLower, s) }
func ToTitleSpecial(c unicode.SpecialCase, s []byte) []byte { return Map(c.ToTitle, s) }
