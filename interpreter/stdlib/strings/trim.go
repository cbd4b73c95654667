package strings

import "unicode/utf8"

func TrimSpace(s string) string
func Trim(s, cutset string) string
func TrimLeft(s, cutset string) string
func TrimRight(s, cutset string) string

func CutPrefix(s, prefix string) (after string, found bool)
func CutSuffix(s, suffix string) (before string, found bool)

func TrimPrefix(s, prefix string) string {
	s, _ = CutPrefix(s, prefix)
	return s
}

func TrimSuffix(s, suffix string) string {
	s, _ = CutSuffix(s, suffix)
	return s
}

func TrimFunc(s string, f func(rune) bool) string { return TrimRightFunc(TrimLeftFunc(s, f), f) }

func TrimLeftFunc(s string, f func(rune) bool) string {
	for at, r := range s {
		if !f(r) {
			return s[at:]
		}
	}
	return ""
}

func TrimRightFunc(s string, f func(rune) bool) string {
	for {
		r, size := utf8.DecodeLastRuneInString(s)
		if size == 0 || !f(r) {
			return s
		}
		s = s[:len(s)-size]
	}
}
