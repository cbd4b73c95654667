// Package cmp compares ordered values. A NaN equals a NaN here and sorts before every number.
package cmp

type Ordered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 |
		~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64 | ~string
}

func Less[T Ordered](x, y T) bool { return x < y || x != x && y == y }

func Compare[T Ordered](x, y T) int {
	switch {
	case x < y:
		return -1
	case x > y:
		return +1
	case x == y:
		return 0
	// Only a NaN gets this far, so numbers pay nothing for it.
	case x == x:
		return +1
	case y == y:
		return -1
	}
	return 0
}

func Or[T comparable](vals ...T) (chosen T) {
	for i := range vals {
		if vals[i] != chosen {
			return vals[i]
		}
	}
	return
}
