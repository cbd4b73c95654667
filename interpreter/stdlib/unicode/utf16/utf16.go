// Package utf16 converts between runes and UTF-16, in which a rune beyond the first plane is a pair of surrogates.
package utf16

import "unicode/utf8"

const (
	firstHigh, firstLow = 0xD800, 0xDC00
	firstPaired         = 0x10000
	bitsPerSurrogate    = 10
)

func IsSurrogate(r rune) bool { return r>>(bitsPerSurrogate+1) == firstHigh>>(bitsPerSurrogate+1) }

func RuneLen(r rune) int {
	switch {
	case !utf8.ValidRune(r):
		return -1
	case r < firstPaired:
		return 1
	}
	return 2
}

func EncodeRune(r rune) (r1, r2 rune) {
	if RuneLen(r) != 2 {
		return utf8.RuneError, utf8.RuneError
	}
	return firstHigh + (r-firstPaired)>>bitsPerSurrogate, firstLow + r%(1<<bitsPerSurrogate)
}

func DecodeRune(r1, r2 rune) rune {
	high, low := uint32(r1-firstHigh), uint32(r2-firstLow)
	if (high|low)>>bitsPerSurrogate != 0 {
		return utf8.RuneError
	}
	return firstPaired + rune(high<<bitsPerSurrogate|low)
}

func AppendRune(a []uint16, r rune) []uint16 {
	switch RuneLen(r) {
	case 1:
		return append(a, uint16(r))
	case 2:
		high, low := EncodeRune(r)
		return append(a, uint16(high), uint16(low))
	}
	return append(a, utf8.RuneError)
}

func Encode(s []rune) []uint16 {
	units := make([]uint16, 0, len(s))
	for _, r := range s {
		units = AppendRune(units, r)
	}
	return units
}

func Decode(s []uint16) []rune {
	runes := make([]rune, 0, len(s))
	for i := 0; i < len(s); i++ {
		r := rune(s[i])
		if IsSurrogate(r) {
			// A last unit is paired with itself, which is never valid.
			if r = DecodeRune(r, rune(s[min(i+1, len(s)-1)])); r != utf8.RuneError {
				i++
			}
		}
		runes = append(runes, r)
	}
	return runes
}
