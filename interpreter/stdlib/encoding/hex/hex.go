// Package hex writes each byte as two hexadecimal digits.
package hex

import (
	"errors"
	"fmt"
	"internal/text"
	"slices"
	"strings"
)

const digits = "0123456789abcdef"

var ErrLength = errors.New("encoding/hex: odd length hex string")

type InvalidByteError byte

func (e InvalidByteError) Error() string {
	return fmt.Sprintf("encoding/hex: invalid byte: %#U", rune(e))
}

func EncodedLen(n int) int { return n * 2 }
func DecodedLen(x int) int { return x / 2 }

func Encode(dst, src []byte) int {
	for i, b := range src {
		dst[2*i], dst[2*i+1] = digits[b>>4], digits[b&15]
	}
	return 2 * len(src)
}

func AppendEncode(dst, src []byte) []byte {
	start, size := len(dst), EncodedLen(len(src))
	dst = slices.Grow(dst, size)[:start+size]
	Encode(dst[start:], src)
	return dst
}

func EncodeToString(src []byte) string { return text.View(AppendEncode(nil, src)) }

// valueOf is negative for what is no digit.
func valueOf(digit byte) int {
	if digit >= 'A' {
		digit |= 'a' - 'A'
	}
	return strings.IndexByte(digits, digit)
}

func Decode(dst, src []byte) (int, error) {
	high := 0
	for i, digit := range src {
		switch value := valueOf(digit); {
		case value < 0:
			return i / 2, InvalidByteError(digit)
		case i%2 == 0:
			high = value << 4
		default:
			dst[i/2] = byte(high | value)
		}
	}
	if len(src)%2 == 1 {
		return len(src) / 2, ErrLength
	}
	return len(src) / 2, nil
}

func AppendDecode(dst, src []byte) ([]byte, error) {
	dst = slices.Grow(dst, DecodedLen(len(src)))
	count, err := Decode(dst[len(dst):cap(dst)], src)
	return dst[:len(dst)+count], err
}

func DecodeString(s string) ([]byte, error) {
	return AppendDecode(make([]byte, 0, DecodedLen(len(s))), []byte(s))
}
