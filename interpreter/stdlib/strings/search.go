// Package strings searches, splits and rewrites UTF-8 text. Whatever loops over bytes without calling back is native.
package strings

import "unicode/utf8"

func Compare(a, b string) int
func EqualFold(s, t string) bool
func HasPrefix(s, prefix string) bool
func HasSuffix(s, suffix string) bool
func Count(s, substr string) int

func Index(s, substr string) int
func IndexAny(s, chars string) int
func IndexByte(s string, c byte) int
func IndexRune(s string, r rune) int
func LastIndex(s, substr string) int
func LastIndexAny(s, chars string) int
func LastIndexByte(s string, c byte) int

func Contains(s, substr string) bool                { return Index(s, substr) != -1 }
func ContainsAny(s, chars string) bool              { return IndexAny(s, chars) != -1 }
func ContainsRune(s string, r rune) bool            { return IndexRune(s, r) != -1 }
func ContainsFunc(s string, f func(rune) bool) bool { return IndexFunc(s, f) != -1 }

func IndexFunc(s string, f func(rune) bool) int {
	for at, r := range s {
		if f(r) {
			return at
		}
	}
	return -1
}

func LastIndexFunc(s string, f func(rune) bool) int {
	for s != "" {
		r, size := utf8.DecodeLastRuneInString(s)
		if s = s[:len(s)-size]; f(r) {
			return len(s)
		}
	}
	return -1
}
