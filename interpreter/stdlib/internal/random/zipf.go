package random

import "math"

// Zipf draws k with a weight of (offset + k)^-exponent, by Hörmann and Derflinger's rejection-inversion.
type Zipf struct {
	source           Uniform
	exponent, offset float64
	lastArea, span   float64 // the range of areas to draw from
	squeeze          float64 // a point this close to its integer needs no further test
}

func MakeZipf(source Uniform, exponent, offset float64, largest uint64) Zipf {
	z := Zipf{source: source, exponent: exponent, offset: offset}
	z.lastArea = z.area(float64(largest) + 0.5)
	z.span = z.threshold(0) - z.lastArea
	z.squeeze = 1 - z.pointAt(z.threshold(1))
	return z
}

func raise(base, exponent float64) float64 { return math.Exp(exponent * math.Log(base)) }

// area is the integral of the weight, and pointAt its inverse.
func (z *Zipf) area(x float64) float64 {
	return raise(z.offset+x, 1-z.exponent) * (1 / (1 - z.exponent))
}

func (z *Zipf) pointAt(area float64) float64 {
	return raise((1-z.exponent)*area, 1/(1-z.exponent)) - z.offset
}

// threshold is the least area that is accepted for k.
func (z *Zipf) threshold(k float64) float64 { return z.area(k+0.5) - raise(z.offset+k, -z.exponent) }

func (z *Zipf) Draw() uint64 {
	for {
		area := z.lastArea + z.source.Float64()*z.span
		point := z.pointAt(area)
		if k := math.Floor(point + 0.5); k-point <= z.squeeze || area >= z.threshold(k) {
			return uint64(k)
		}
	}
}
