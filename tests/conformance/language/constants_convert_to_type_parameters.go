package main

import (
	"fmt"
	"unsafe"
)

type number interface {
	~int8 | ~uint64 | ~float32 | ~float64 | ~complex64
}

func constants[T number](v T) []T {
	const typed int = 7
	v++
	return []T{T(typed), T('a'), T(2.0), 3, v * 2, v / 2, -v}
}

func wide[T ~uint64 | ~float64]() T          { return T(uint64(1 << 63)) }
func text[T ~string | ~[]byte | ~[]rune]() T { return T("é") }
func size[T any]() (uintptr, uintptr) {
	var s struct {
		a bool
		v T
	}
	return unsafe.Sizeof(s), unsafe.Offsetof(s.v)
}

func main() {
	fmt.Println(constants[int8](126), constants[uint64](0), constants[float32](0), constants[complex64](1i))
	fmt.Println(wide[uint64](), wide[float64](), text[string](), text[[]byte](), text[[]rune]())
	fmt.Println(size[int32]())
	fmt.Println(size[struct{}]())
}

// Output:
// [7 97 2 3 -2 63 -127] [7 97 2 3 2 0 18446744073709551615] [7 97 2 3 2 0.5 -1] [(7+0i) (97+0i) (2+0i) (3+0i) (2+2i) (0.5+0.5i) (-1-1i)]
// 9223372036854775808 9.223372036854776e+18 é [195 169] [233]
// 8 4
// 2 1
