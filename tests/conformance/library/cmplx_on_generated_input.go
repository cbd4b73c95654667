// run

package main

import (
	"fmt"
	. "library/sample"
	"maps"
	"math"
	"math/cmplx"
	"slices"
)

func part() float64 {
	special := Of(0, 0, 1, 0.5, 2, math.Pi, math.Pi/2, 1e-310, 1e300, math.Inf(1), math.NaN()) * Of(1.0, -1)
	return Of(special, Random.NormFloat64(), Random.NormFloat64()*Of(0.1, 10, 1000))
}

func main() {
	functions := map[string]func(complex128) complex128{
		"Acos": cmplx.Acos, "Acosh": cmplx.Acosh, "Asin": cmplx.Asin, "Asinh": cmplx.Asinh, "Atan": cmplx.Atan, "Atanh": cmplx.Atanh,
		"Conj": cmplx.Conj, "Cos": cmplx.Cos, "Cosh": cmplx.Cosh, "Cot": cmplx.Cot, "Exp": cmplx.Exp, "Log": cmplx.Log,
		"Log10": cmplx.Log10, "Sin": cmplx.Sin, "Sinh": cmplx.Sinh, "Sqrt": cmplx.Sqrt, "Tan": cmplx.Tan, "Tanh": cmplx.Tanh,
	}
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		Check(name, 150, func() {
			x := complex(part(), part())
			Note(name, x, functions[name](x))
		})
	}
	Check("others", 300, func() {
		x, y := complex(part(), part()), complex(part(), part())
		Note(x, y, cmplx.Pow(x, y), cmplx.Rect(real(x), imag(x)), fmt.Sprint(cmplx.Polar(x)), cmplx.IsInf(x), cmplx.IsNaN(x))
	})
}
