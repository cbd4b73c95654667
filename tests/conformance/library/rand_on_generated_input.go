// run

// Seeded generators and the FNV hashes give Go's sequences bit for bit.
package main

import (
	"encoding"
	"fmt"
	"hash"
	"hash/fnv"
	"library/sample"
	old "math/rand"
	"math/rand/v2"
)

func main() { sample.Tally(20, round) }

func round() {
	seed, n := sample.Random.Int64()>>sample.Random.IntN(64)-5, sample.Random.Int64()>>sample.Random.IntN(64)
	if sample.Random.IntN(4) == 0 {
		n = 1 << sample.Random.IntN(63)
	}
	var key [32]byte
	key[sample.Random.IntN(32)] = byte(seed)
	first, pcg, chacha := old.New(old.NewSource(seed)), rand.NewPCG(uint64(seed), uint64(n)), rand.NewChaCha8(key)
	if sample.OneIn(2) {
		first = old.New(struct{ old.Source }{old.NewSource(seed)}) // A script's own source takes another path.
	}
	for range 8 {
		buffer := make([]byte, sample.Random.IntN(20))
		sample.Record("v1 whole", func() []any {
			return sample.All(first.Int(), first.Int31(), first.Int63(), first.Uint32(), first.Uint64())
		})
		sample.Record("v1 Intn", func() []any { return sample.All(first.Intn(int(n))) })
		sample.Record("v1 Int31n", func() []any { return sample.All(first.Int31n(int32(n))) })
		sample.Record("v1 Int63n", func() []any { return sample.All(first.Int63n(n)) })
		sample.Record("v1 Float", func() []any { return sample.All(first.Float32(), first.Float64()) })
		sample.Record("v1 NormFloat64", func() []any { return sample.All(first.NormFloat64()) })
		sample.Record("v1 ExpFloat64", func() []any { return sample.All(first.ExpFloat64()) })
		sample.Record("v1 Perm", func() []any { return sample.All(first.Perm(len(buffer)), shuffled(first.Shuffle)) })
		sample.Record("v1 Read", func() []any { return sample.All(fmt.Sprint(first.Read(buffer)), buffer) })
		sample.Record("v1 Zipf", func() []any { return sample.All(old.NewZipf(first, 1.3, 2, 1000).Uint64()) })
		for _, second := range []*rand.Rand{rand.New(pcg), rand.New(chacha)} {
			sample.Record("v2 whole", func() []any {
				return sample.All(second.Int(), second.Int32(), second.Int64(), second.Uint(), second.Uint32(), second.Uint64())
			})
			sample.Record("v2 IntN", func() []any {
				return sample.All(second.IntN(int(n)), second.Int64N(n), second.UintN(uint(n)), second.Uint64N(uint64(n)*2))
			})
			sample.Record("v2 Int32N", func() []any { return sample.All(second.Uint32N(uint32(n)), second.Int32N(int32(n))) })
			sample.Record("v2 Float", func() []any { return sample.All(second.Float32(), second.Float64()) })
			sample.Record("v2 NormFloat64", func() []any { return sample.All(second.NormFloat64()) })
			sample.Record("v2 ExpFloat64", func() []any { return sample.All(second.ExpFloat64()) })
			sample.Record("v2 Perm", func() []any { return sample.All(second.Perm(len(buffer)), shuffled(second.Shuffle)) })
			sample.Record("v2 Zipf", func() []any { return sample.All(rand.NewZipf(second, 2.5, 1, 50).Uint64()) })
		}
		sample.Record("ChaCha8.Read", func() []any { return sample.All(fmt.Sprint(chacha.Read(buffer)), buffer) })
		sample.Record("saved", func() []any { return sample.All(reload(pcg), reload(chacha)) })
	}
	data := []byte(fmt.Sprint(seed))
	for _, h := range []hash.Hash{fnv.New32(), fnv.New32a(), fnv.New64(), fnv.New64a(), fnv.New128(), fnv.New128a()} {
		h.Write(data)
		sample.Record("fnv", func() []any { return sample.All(reload(h), h.Sum(data), h.Size(), h.BlockSize()) })
	}
}

func shuffled(shuffle func(int, func(i, j int))) (swaps []int) {
	shuffle(7, func(i, j int) { swaps = append(swaps, i, j) })
	return swaps
}

func reload(state any) string {
	saved, _ := state.(encoding.BinaryMarshaler).MarshalBinary()
	load := state.(encoding.BinaryUnmarshaler).UnmarshalBinary
	return fmt.Sprint(saved, load(saved[:len(saved)-1]), load(saved[1:]), load(saved))
}
