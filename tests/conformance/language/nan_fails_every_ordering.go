package main

import (
	"fmt"
	"math"
)

func verdicts[F float32 | float64](a, b F) (s string) {
	for _, holds := range []func() bool{
		func() bool {
			if a < b {
				return true
			}
			return false
		},
		func() bool {
			if !(a >= b) {
				return true
			}
			return false
		},
		func() bool {
			for a > 0 {
				return true
			}
			return false
		},
		func() bool { return !(a <= 0) },
		func() bool { return a == a },
		func() bool {
			switch a {
			case a:
				return true
			}
			return false
		},
		func() bool { return a*0 == 0 && a-a == 0 },
		func() bool { return math.Signbit(float64(a+0)) && a == a },
	} {
		s += map[bool]string{true: "y", false: "n"}[holds()]
	}
	return s
}

func main() {
	for _, a := range []float64{math.NaN(), math.Inf(1), math.Copysign(0, -1)} {
		fmt.Println(verdicts(a, 1), verdicts(float32(a), 1))
	}
}

// Output:
// nynynnnn nynynnnn
// nnyyyynn nnyyyynn
// yynnyyyn yynnyyyn
