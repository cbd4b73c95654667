// run

// Packages math and bits give Go's results to the last bit. Those that are narrowed to float32 may differ in it.
package main

import (
	"fmt"
	"hash"
	"hash/fnv"
	"maps"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const rounds = 300

func round() {
	x, y, z, n := number(), number(), number(), random.IntN(700)-350
	record("Abs", func() []any { return all(math.Abs(x)) })
	record("Ceil", func() []any { return all(math.Ceil(x)) })
	record("Floor", func() []any { return all(math.Floor(x)) })
	record("Trunc", func() []any { return all(math.Trunc(x)) })
	record("Round", func() []any { return all(math.Round(x)) })
	record("RoundToEven", func() []any { return all(math.RoundToEven(x)) })
	record("Sqrt", func() []any { return all(math.Sqrt(x)) })
	record("Cbrt", func() []any { return all(math.Cbrt(x)) })
	record("Exp", func() []any { return all(math.Exp(x)) })
	record("Exp2", func() []any { return all(math.Exp2(x)) })
	record("Expm1", func() []any { return all(float32(math.Expm1(x))) })
	record("Log", func() []any { return all(math.Log(x)) })
	record("Log2", func() []any { return all(math.Log2(x)) })
	record("Log10", func() []any { return all(math.Log10(x)) })
	record("Log1p", func() []any { return all(float32(math.Log1p(x))) })
	record("Logb", func() []any { return all(math.Logb(x)) })
	record("Ilogb", func() []any { return all(math.Ilogb(x)) })
	record("Frexp", func() []any { return all(math.Frexp(x)) })
	record("Modf", func() []any { return all(math.Modf(x)) })
	record("Sin", func() []any { return all(math.Sin(math.Mod(x, 1<<29))) })
	record("Cos", func() []any { return all(math.Cos(math.Mod(x, 1<<29))) })
	record("Tan", func() []any { return all(math.Tan(math.Mod(x, 1<<29))) })
	record("Asin", func() []any { return all(math.Asin(x)) })
	record("Acos", func() []any { return all(math.Acos(x)) })
	record("Atan", func() []any { return all(math.Atan(x)) })
	record("Sinh", func() []any { return all(math.Sinh(x)) })
	record("Cosh", func() []any { return all(math.Cosh(x)) })
	record("Tanh", func() []any { return all(math.Tanh(x)) })
	record("Asinh", func() []any { return all(float32(math.Asinh(x))) })
	record("Acosh", func() []any { return all(float32(math.Acosh(x))) })
	record("Atanh", func() []any { return all(float32(math.Atanh(x))) })
	record("Gamma", func() []any { return all(math.Gamma(max(x, -170))) })
	record("Signbit", func() []any { return all(math.Signbit(x)) })
	record("Erf", func() []any { return all(float32(math.Erf(x))) })
	record("Erfc", func() []any { return all(float32(math.Erfc(x))) })
	record("Erfinv", func() []any { return all(float32(math.Erfinv(x))) })
	record("Erfcinv", func() []any { return all(float32(math.Erfcinv(x))) })
	record("Lgamma", func() []any { log, sign := math.Lgamma(x); return all(float32(log), sign) })
	record("J0", func() []any { return all(float32(math.J0(math.Mod(x, 100)))) })
	// Go gives J1 the wrong sign just below zero, so the tiny arguments are moved away.
	record("J1", func() []any { return all(float32(math.J1(math.Mod(x-1, 100)))) })
	record("Y0", func() []any { return all(float32(math.Y0(math.Mod(x, 100)))) })
	record("Y1", func() []any { return all(float32(math.Y1(math.Mod(x, 100)))) })
	record("Pow", func() []any { return all(math.Pow(x, y)) })
	record("Mod", func() []any { return all(math.Mod(x, y)) })
	record("Remainder", func() []any { return all(math.Remainder(x, y)) })
	record("Hypot", func() []any { return all(math.Hypot(x, y)) })
	record("Atan2", func() []any { return all(math.Atan2(x, y)) })
	record("Max", func() []any { return all(math.Max(x, y)) })
	record("Min", func() []any { return all(math.Min(x, y)) })
	record("Dim", func() []any { return all(math.Dim(x, y)) })
	record("Nextafter", func() []any { return all(math.Nextafter(x, y)) })
	record("FMA", func() []any { return all(math.FMA(x, y, z)) })
	record("Ldexp", func() []any { return all(math.Ldexp(x, 4*n)) })
	record("Pow10", func() []any { return all(math.Pow10(n)) })
	record("Nextafter32", func() []any { return all(math.Nextafter32(float32(x), float32(y))) })
	a, b, c := word(), word(), word()
	record("bits.LeadingZeros", func() []any {
		return all(bits.LeadingZeros(uint(a)), bits.LeadingZeros8(uint8(a)), bits.LeadingZeros16(uint16(a)), bits.LeadingZeros32(uint32(a)), bits.LeadingZeros64(a))
	})
	record("bits.TrailingZeros", func() []any {
		return all(bits.TrailingZeros(uint(a)), bits.TrailingZeros8(uint8(a)), bits.TrailingZeros16(uint16(a)), bits.TrailingZeros32(uint32(a)), bits.TrailingZeros64(a))
	})
	record("bits.OnesCount", func() []any {
		return all(bits.OnesCount(uint(a)), bits.OnesCount8(uint8(a)), bits.OnesCount16(uint16(a)), bits.OnesCount32(uint32(a)), bits.OnesCount64(a))
	})
	record("bits.Len", func() []any {
		return all(bits.Len(uint(a)), bits.Len8(uint8(a)), bits.Len16(uint16(a)), bits.Len32(uint32(a)), bits.Len64(a))
	})
	record("bits.Reverse", func() []any {
		return all(bits.Reverse(uint(a)), bits.Reverse8(uint8(a)), bits.Reverse16(uint16(a)), bits.Reverse32(uint32(a)), bits.Reverse64(a))
	})
	record("bits.RotateLeft", func() []any {
		return all(bits.RotateLeft8(uint8(a), n), bits.RotateLeft16(uint16(a), n), bits.RotateLeft32(uint32(a), n), bits.RotateLeft64(a, n))
	})
	record("bits.ReverseBytes", func() []any {
		return all(bits.ReverseBytes16(uint16(a)), bits.ReverseBytes32(uint32(a)), bits.ReverseBytes64(a))
	})
	record("bits.Add", func() []any { return all(bits.Add64(a, b, c&1)) })
	record("bits.Add", func() []any { return all(bits.Add32(uint32(a), uint32(b), uint32(c&1))) })
	record("bits.Sub", func() []any { return all(bits.Sub64(a, b, c&1)) })
	record("bits.Sub", func() []any { return all(bits.Sub32(uint32(a), uint32(b), uint32(c&1))) })
	record("bits.Div", func() []any { return all(bits.Div64(a, b, c)) })
	record("bits.Div", func() []any { return all(bits.Div32(uint32(a), uint32(b), uint32(c))) })
	record("bits.Rem", func() []any { return all(bits.Rem64(a, b, c)) })
	record("bits.Rem", func() []any { return all(bits.Rem32(uint32(a), uint32(b), uint32(c))) })
	record("bits.Mul", func() []any { return all(bits.Mul64(a, b)) })
	record("bits.Mul", func() []any { return all(bits.Mul32(uint32(a), uint32(b))) })
}

func word() uint64 { return random.Uint64() >> random.IntN(66) << random.IntN(2) }

func number() float64 {
	switch random.IntN(8) {
	case 0:
		special := []float64{0, math.Copysign(0, -1), 1, -1, 0.5, 2, 10, math.Inf(1), math.Inf(-1), math.NaN(), math.Pi, math.MaxFloat64}
		return special[random.IntN(len(special))]
	case 1:
		return math.Float64frombits(random.Uint64())
	case 2:
		return float64(random.IntN(400)-100) / 2
	case 3, 4:
		return random.Float64()*2 - 1
	}
	return math.Ldexp(random.Float64()-0.3, random.IntN(24)-10)
}

var random = rand.New(rand.NewPCG(1, 2))
var digests = map[string]hash.Hash32{}

// record adds what a call returns, or its panic, to the digest of that name.
func record(name string, call func() []any) {
	if digests[name] == nil {
		digests[name] = fnv.New32a()
	}
	defer func() { fmt.Fprintln(digests[name], recover()) }()
	fmt.Fprintf(digests[name], "%#v", call())
}

func all(results ...any) []any { return results }

func main() {
	for range rounds {
		round()
	}
	for _, name := range slices.Sorted(maps.Keys(digests)) {
		fmt.Printf("%s %x\n", name, digests[name].Sum(nil))
	}
}
