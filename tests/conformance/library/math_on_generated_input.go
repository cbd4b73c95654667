// run

// Packages math and bits give Go's results to the last bit. Those that are narrowed to float32 may differ in it.
package main

import (
	"library/sample"
	"math"
	"math/bits"
)

func main() { sample.Tally(300, round) }

func round() {
	x, y, z, n := number(), number(), number(), sample.Random.IntN(700)-350
	sample.Record("Abs", func() []any { return sample.All(math.Abs(x)) })
	sample.Record("Ceil", func() []any { return sample.All(math.Ceil(x)) })
	sample.Record("Floor", func() []any { return sample.All(math.Floor(x)) })
	sample.Record("Trunc", func() []any { return sample.All(math.Trunc(x)) })
	sample.Record("Round", func() []any { return sample.All(math.Round(x)) })
	sample.Record("RoundToEven", func() []any { return sample.All(math.RoundToEven(x)) })
	sample.Record("Sqrt", func() []any { return sample.All(math.Sqrt(x)) })
	sample.Record("Cbrt", func() []any { return sample.All(math.Cbrt(x)) })
	sample.Record("Exp", func() []any { return sample.All(math.Exp(x)) })
	sample.Record("Exp2", func() []any { return sample.All(math.Exp2(x)) })
	sample.Record("Expm1", func() []any { return sample.All(float32(math.Expm1(x))) })
	sample.Record("Log", func() []any { return sample.All(math.Log(x)) })
	sample.Record("Log2", func() []any { return sample.All(math.Log2(x)) })
	sample.Record("Log10", func() []any { return sample.All(math.Log10(x)) })
	sample.Record("Log1p", func() []any { return sample.All(float32(math.Log1p(x))) })
	sample.Record("Logb", func() []any { return sample.All(math.Logb(x)) })
	sample.Record("Ilogb", func() []any { return sample.All(math.Ilogb(x)) })
	sample.Record("Frexp", func() []any { return sample.All(math.Frexp(x)) })
	sample.Record("Modf", func() []any { return sample.All(math.Modf(x)) })
	sample.Record("Sin", func() []any { return sample.All(math.Sin(x), math.Sin(x*1e10)) })
	sample.Record("Cos", func() []any { return sample.All(math.Cos(x), math.Cos(x*1e10)) })
	sample.Record("Tan", func() []any { return sample.All(math.Tan(x), math.Tan(x*1e10)) })
	sample.Record("Asin", func() []any { return sample.All(math.Asin(x)) })
	sample.Record("Acos", func() []any { return sample.All(math.Acos(x)) })
	sample.Record("Atan", func() []any { return sample.All(math.Atan(x)) })
	sample.Record("Sinh", func() []any { return sample.All(math.Sinh(x)) })
	sample.Record("Cosh", func() []any { return sample.All(math.Cosh(x)) })
	sample.Record("Tanh", func() []any { return sample.All(math.Tanh(x)) })
	sample.Record("Asinh", func() []any { return sample.All(float32(math.Asinh(x))) })
	sample.Record("Acosh", func() []any { return sample.All(float32(math.Acosh(x))) })
	sample.Record("Atanh", func() []any { return sample.All(float32(math.Atanh(x))) })
	sample.Record("Gamma", func() []any { return sample.All(math.Gamma(max(x, -170))) })
	sample.Record("Signbit", func() []any { return sample.All(math.Signbit(x)) })
	sample.Record("Erf", func() []any { return sample.All(float32(math.Erf(x))) })
	sample.Record("Erfc", func() []any { return sample.All(float32(math.Erfc(x))) })
	sample.Record("Erfinv", func() []any { return sample.All(float32(math.Erfinv(x))) })
	sample.Record("Erfcinv", func() []any { return sample.All(float32(math.Erfcinv(x))) })
	sample.Record("Lgamma", func() []any { log, sign := math.Lgamma(x); return sample.All(float32(log), sign) })
	sample.Record("J0", func() []any { return sample.All(float32(math.J0(math.Mod(x, 100)))) })
	// Go gives J1 the wrong sign just below zero, so the tiny arguments are moved away.
	sample.Record("J1", func() []any { return sample.All(float32(math.J1(math.Mod(x-1, 100)))) })
	sample.Record("Y0", func() []any { return sample.All(float32(math.Y0(math.Mod(x, 100)))) })
	sample.Record("Y1", func() []any { return sample.All(float32(math.Y1(math.Mod(x, 100)))) })
	sample.Record("Pow", func() []any { return sample.All(math.Pow(x, y)) })
	sample.Record("Mod", func() []any { return sample.All(math.Mod(x, y)) })
	sample.Record("Remainder", func() []any { return sample.All(math.Remainder(x, y)) })
	sample.Record("Hypot", func() []any { return sample.All(math.Hypot(x, y)) })
	sample.Record("Atan2", func() []any { return sample.All(math.Atan2(x, y)) })
	sample.Record("Max", func() []any { return sample.All(math.Max(x, y)) })
	sample.Record("Min", func() []any { return sample.All(math.Min(x, y)) })
	sample.Record("Dim", func() []any { return sample.All(math.Dim(x, y)) })
	sample.Record("Nextafter", func() []any { return sample.All(math.Nextafter(x, y)) })
	sample.Record("FMA", func() []any { return sample.All(math.FMA(x, y, z)) })
	sample.Record("Ldexp", func() []any { return sample.All(math.Ldexp(x, 4*n)) })
	sample.Record("Pow10", func() []any { return sample.All(math.Pow10(n)) })
	sample.Record("Nextafter32", func() []any { return sample.All(math.Nextafter32(float32(x), float32(y))) })
	a, b, c := word(), word(), word()
	sample.Record("bits.LeadingZeros", func() []any {
		return sample.All(bits.LeadingZeros(uint(a)), bits.LeadingZeros8(uint8(a)), bits.LeadingZeros16(uint16(a)), bits.LeadingZeros32(uint32(a)), bits.LeadingZeros64(a))
	})
	sample.Record("bits.TrailingZeros", func() []any {
		return sample.All(bits.TrailingZeros(uint(a)), bits.TrailingZeros8(uint8(a)), bits.TrailingZeros16(uint16(a)), bits.TrailingZeros32(uint32(a)), bits.TrailingZeros64(a))
	})
	sample.Record("bits.OnesCount", func() []any {
		return sample.All(bits.OnesCount(uint(a)), bits.OnesCount8(uint8(a)), bits.OnesCount16(uint16(a)), bits.OnesCount32(uint32(a)), bits.OnesCount64(a))
	})
	sample.Record("bits.Len", func() []any {
		return sample.All(bits.Len(uint(a)), bits.Len8(uint8(a)), bits.Len16(uint16(a)), bits.Len32(uint32(a)), bits.Len64(a))
	})
	sample.Record("bits.Reverse", func() []any {
		return sample.All(bits.Reverse(uint(a)), bits.Reverse8(uint8(a)), bits.Reverse16(uint16(a)), bits.Reverse32(uint32(a)), bits.Reverse64(a))
	})
	sample.Record("bits.RotateLeft", func() []any {
		return sample.All(bits.RotateLeft8(uint8(a), n), bits.RotateLeft16(uint16(a), n), bits.RotateLeft32(uint32(a), n), bits.RotateLeft64(a, n))
	})
	sample.Record("bits.ReverseBytes", func() []any {
		return sample.All(bits.ReverseBytes16(uint16(a)), bits.ReverseBytes32(uint32(a)), bits.ReverseBytes64(a))
	})
	sample.Record("bits.Add", func() []any { return sample.All(bits.Add64(a, b, c&1)) })
	sample.Record("bits.Add", func() []any { return sample.All(bits.Add32(uint32(a), uint32(b), uint32(c&1))) })
	sample.Record("bits.Sub", func() []any { return sample.All(bits.Sub64(a, b, c&1)) })
	sample.Record("bits.Sub", func() []any { return sample.All(bits.Sub32(uint32(a), uint32(b), uint32(c&1))) })
	sample.Record("bits.Div", func() []any { return sample.All(bits.Div64(a, b, c)) })
	sample.Record("bits.Div", func() []any { return sample.All(bits.Div32(uint32(a), uint32(b), uint32(c))) })
	sample.Record("bits.Rem", func() []any { return sample.All(bits.Rem64(a, b, c)) })
	sample.Record("bits.Rem", func() []any { return sample.All(bits.Rem32(uint32(a), uint32(b), uint32(c))) })
	sample.Record("bits.Mul", func() []any { return sample.All(bits.Mul64(a, b)) })
	sample.Record("bits.Mul", func() []any { return sample.All(bits.Mul32(uint32(a), uint32(b))) })
}

func word() uint64 { return sample.Random.Uint64() >> sample.Random.IntN(66) << sample.Random.IntN(2) }

func number() float64 {
	switch sample.Random.IntN(8) {
	case 0:
		special := []float64{0, math.Copysign(0, -1), 1, -1, 0.5, 2, 10, math.Inf(1), math.Inf(-1), math.NaN(), math.Pi, math.MaxFloat64}
		return special[sample.Random.IntN(len(special))]
	case 1:
		return math.Float64frombits(sample.Random.Uint64())
	case 2:
		return float64(sample.Random.IntN(400)-100) / 2
	case 3, 4:
		return sample.Random.Float64()*2 - 1
	}
	return math.Ldexp(sample.Random.Float64()-0.3, sample.Random.IntN(24)-10)
}
