package main

import "fmt"

func main() {
	f, big, odd := -3.99, uint64(1<<63+1<<39+1), int64(1<<53+1)
	fmt.Println(int(f), int8(f), uint8(-f), uint32(-f*1e9), uint64(-f*4e18), float32(f), float64(float32(f)))
	fmt.Println(float32(big), float64(big), float64(odd), float32(odd), int32(big), int64(big), uint8(int8(f)))
	var third float32 = 1.0 / 3
	fmt.Println(third*3, float64(third)*3, third+1e-9 == third, complex128(complex(third, -third)))
	zero := 0.0
	fmt.Println(-zero, 1/-zero, min(zero, -zero), max(-zero, zero), max(1, zero/zero), 0-zero, float32(1/zero))
	c := complex64(1 + 2i)
	c *= c
	c++
	fmt.Println(c, -c, c/(1i), c == -2+4i, real(c), imag(c), c/complex(float32(zero), 0))
}

// Output:
// -3 -3 3 3990000000 15960000000000000000 -3.99 -3.990000009536743
// 9.223373e+18 9.22337258661059e+18 9.007199254740992e+15 9.007199e+15 1 -9223371487098961919 253
// 1 1.0000000298023224 true (0.3333333432674408-0.3333333432674408i)
// -0 -Inf -0 0 NaN 0 +Inf
// (-2+4i) (2-4i) (4+2i) true -2 4 (-Inf+Infi)
