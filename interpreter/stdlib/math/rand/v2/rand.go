// Package rand is the second version of Go's random numbers. A seeded source gives Go's sequences bit for bit, so
// each method must use up exactly as many draws as Go's does.
package rand

import (
	"internal/random"
	"math/bits"
)

type Source interface{ Uint64() uint64 }

type Rand struct {
	source Source
	direct random.Generator // the same source, if natives can draw from it
}

func New(src Source) *Rand {
	r := &Rand{source: src}
	if pcg, _ := src.(*PCG); pcg != nil {
		r.direct = random.PCG(&pcg.hi)
	}
	return r
}

func (r *Rand) Uint64() uint64 {
	if r.direct.Exists() {
		return random.Next(r.direct)
	}
	return r.source.Uint64()
}

func (r *Rand) Uint() uint     { return uint(r.Uint64()) }
func (r *Rand) Uint32() uint32 { return uint32(r.Uint64() >> 32) }
func (r *Rand) Int64() int64   { return int64(r.Uint64() % (1 << 63)) }
func (r *Rand) Int() int       { return int(r.Int64()) }
func (r *Rand) Int32() int32   { return int32(r.Uint64() >> 33) }

func (r *Rand) IntN(n int) int          { return below(r, n, "IntN") }
func (r *Rand) Int32N(n int32) int32    { return below(r, n, "Int32N") }
func (r *Rand) Int64N(n int64) int64    { return below(r, n, "Int64N") }
func (r *Rand) UintN(n uint) uint       { return below(r, n, "UintN") }
func (r *Rand) Uint32N(n uint32) uint32 { return below(r, n, "Uint32N") }
func (r *Rand) Uint64N(n uint64) uint64 { return below(r, n, "Uint64N") }

func below[Int intType](r *Rand, limit Int, caller string) Int {
	switch {
	case limit <= 0:
		panic("invalid argument to " + caller)
	case r.direct.Exists():
		return Int(random.Scaled(r.direct, uint64(limit)))
	}
	return Int(scaledFrom(r.source, uint64(limit)))
}

// scaledFrom masks a draw if it can, and otherwise scales it by Lemire's method.
func scaledFrom(source Source, n uint64) uint64 {
	if n&(n-1) == 0 {
		return source.Uint64() & (n - 1)
	}
	for {
		if whole, fraction := bits.Mul64(source.Uint64(), n); fraction >= n || fraction >= -n%n {
			return whole
		}
	}
}

func (r *Rand) Float64() float64 { return float64(r.Uint64()%(1<<53)) * 0x1p-53 }
func (r *Rand) Float32() float32 { return float32(r.Uint32()%(1<<24)) * 0x1p-24 }

func (r *Rand) NormFloat64() float64 {
	for {
		draw := r.Uint64()
		if x, accepted := random.TryNormal(int32(draw), uint8(draw>>32), r); accepted {
			return x
		}
	}
}

func (r *Rand) ExpFloat64() float64 {
	for {
		draw := r.Uint64()
		if x, accepted := random.TryExponential(uint32(draw), uint8(draw>>32), r); accepted {
			return x
		}
	}
}

func (r *Rand) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	r.Shuffle(n, func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}

func (r *Rand) Shuffle(n int, swap func(i, j int)) {
	if n < 0 {
		panic("invalid argument to Shuffle")
	}
	for ; n > 1; n-- {
		swap(n-1, r.IntN(n))
	}
}
