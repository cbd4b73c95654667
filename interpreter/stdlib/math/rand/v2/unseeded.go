package rand

import "internal/random"

var unseeded = &Rand{direct: random.RunSeed()}

type intType interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

func N[Int intType](n Int) Int { return below(unseeded, n, "N") }

func Int() int                { return unseeded.Int() }
func Int32() int32            { return unseeded.Int32() }
func Int64() int64            { return unseeded.Int64() }
func Uint() uint              { return unseeded.Uint() }
func Uint32() uint32          { return unseeded.Uint32() }
func Uint64() uint64          { return unseeded.Uint64() }
func IntN(n int) int          { return unseeded.IntN(n) }
func Int32N(n int32) int32    { return unseeded.Int32N(n) }
func Int64N(n int64) int64    { return unseeded.Int64N(n) }
func UintN(n uint) uint       { return unseeded.UintN(n) }
func Uint32N(n uint32) uint32 { return unseeded.Uint32N(n) }
func Uint64N(n uint64) uint64 { return unseeded.Uint64N(n) }
func Float32() float32        { return unseeded.Float32() }
func Float64() float64        { return unseeded.Float64() }
func NormFloat64() float64    { return unseeded.NormFloat64() }
func ExpFloat64() float64     { return unseeded.ExpFloat64() }
func Perm(n int) []int        { return unseeded.Perm(n) }

func Shuffle(n int, swap func(i, j int)) { unseeded.Shuffle(n, swap) }
