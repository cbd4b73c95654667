// Package cmplx has the elementary functions of complex numbers. For finite arguments they use the formulas that Go
// uses, so that the last digits agree. Infinities and NaNs follow Annex G of the C standard, and are left to C.
package cmplx

import "math"

func Inf() complex128 { return complex(math.Inf(1), math.Inf(1)) }
func NaN() complex128 { return complex(math.NaN(), math.NaN()) }

func IsInf(x complex128) bool { return math.IsInf(real(x), 0) || math.IsInf(imag(x), 0) }
func IsNaN(x complex128) bool { return x != x && !IsInf(x) }

func isFinite(x complex128) bool { return x-x == 0 }

func Abs(x complex128) float64     { return math.Hypot(real(x), imag(x)) }
func Phase(x complex128) float64   { return math.Atan2(imag(x), real(x)) }
func Conj(x complex128) complex128 { return complex(real(x), -imag(x)) }

func Polar(x complex128) (r, θ float64) { return Abs(x), Phase(x) }

func Rect(r, θ float64) complex128 {
	sine, cosine := math.Sincos(θ)
	return complex(r*cosine, r*sine)
}

func expInC(x complex128) complex128

func Exp(x complex128) complex128 {
	if !isFinite(x) {
		return expInC(x)
	}
	return Rect(math.Exp(real(x)), imag(x))
}

func Log(x complex128) complex128 { return complex(math.Log(Abs(x)), Phase(x)) }
func Log10(x complex128) complex128 {
	return complex(math.Log(Abs(x))*math.Log10E, Phase(x)*math.Log10E)
}

func Pow(x, y complex128) complex128 {
	if x == 0 {
		return powerOfZero(y)
	}
	r, θ := Polar(x)
	length, angle := math.Pow(r, real(y)), θ*real(y)
	if imag(y) == 0 {
		return Rect(length, angle)
	}
	return Rect(length*math.Exp(-imag(y)*θ), angle+imag(y)*math.Log(r))
}

func powerOfZero(y complex128) complex128 {
	switch {
	case IsNaN(y):
		return NaN()
	case real(y) < 0 && imag(y) != 0:
		return Inf()
	}
	return complex(math.Abs(math.Pow(0, real(y))), 0)
}

func Sqrt(x complex128) complex128 {
	// The larger part of the root comes from the half-angle formula, and the smaller by division, which cancels nothing.
	a, b := math.Abs(real(x)), math.Abs(imag(x))
	var larger, smaller float64
	switch {
	case b == 0:
		larger = math.Sqrt(a)
	case math.IsInf(b, 0):
		return complex(b, imag(x))
	case a == 0:
		larger = math.Sqrt(b / 2)
		smaller = larger
	default:
		scale := 0x1p-27 // keeps the sum from overflowing, and subnormal numbers from losing digits
		if a > 4 || b > 4 {
			scale = 2
		}
		a, b = a/(scale*scale), b/(scale*scale)
		root := math.Sqrt(math.Hypot(a, b)/2 + a/2)
		larger, smaller = root*scale, b/2/root*scale
	}
	if real(x) < 0 {
		return complex(smaller, math.Copysign(larger, imag(x)))
	}
	return complex(larger, math.Copysign(smaller, imag(x)))
}
