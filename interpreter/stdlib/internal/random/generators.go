// Package random holds the generators and distributions behind both versions of math/rand.
package random

// FromRunSeed draws from the stream that the run's seed determines.
func FromRunSeed() uint64

// LaggedFibonacci is Mitchell and Reeds's additive generator: each word is the sum of those 607 and 273 before it.
type LaggedFibonacci struct {
	words  [607]uint64
	oldest int
}

func SeedFibonacci(state *LaggedFibonacci, seed int64)
func NextFibonacci(state *LaggedFibonacci) uint64

// NextPCG steps O'Neill's 128-bit permuted congruential generator, in its DXSM form.
func NextPCG(high, low *uint64) uint64

// ChaCha8Blocks computes sixteen blocks under a key, interleaved as the ChaCha8Rand specification lays them out.
func ChaCha8Blocks(key *[32]byte, words *[128]uint64)
