// run

// Seeded generators and the FNV hashes give Go's sequences bit for bit.
package main

import (
	"encoding"
	"fmt"
	"hash"
	"hash/fnv"
	"maps"
	old "math/rand"
	"math/rand/v2"
	"slices"
)

const rounds = 20

func round() {
	seed, n := random.Int64()>>random.IntN(64)-5, random.Int64()>>random.IntN(64)
	if random.IntN(4) == 0 {
		n = 1 << random.IntN(63)
	}
	var key [32]byte
	key[random.IntN(32)] = byte(seed)
	first, pcg, chacha := old.New(old.NewSource(seed)), rand.NewPCG(uint64(seed), uint64(n)), rand.NewChaCha8(key)
	for range 8 {
		buffer := make([]byte, random.IntN(20))
		record("v1 whole", func() []any { return all(first.Int(), first.Int31(), first.Int63(), first.Uint32(), first.Uint64()) })
		record("v1 Intn", func() []any { return all(first.Intn(int(n))) })
		record("v1 Int31n", func() []any { return all(first.Int31n(int32(n))) })
		record("v1 Int63n", func() []any { return all(first.Int63n(n)) })
		record("v1 Float", func() []any { return all(first.Float32(), first.Float64()) })
		record("v1 NormFloat64", func() []any { return all(first.NormFloat64()) })
		record("v1 ExpFloat64", func() []any { return all(first.ExpFloat64()) })
		record("v1 Perm", func() []any { return all(first.Perm(len(buffer)), shuffled(first.Shuffle)) })
		record("v1 Read", func() []any { return all(fmt.Sprint(first.Read(buffer)), buffer) })
		record("v1 Zipf", func() []any { return all(old.NewZipf(first, 1.3, 2, 1000).Uint64()) })
		for _, second := range []*rand.Rand{rand.New(pcg), rand.New(chacha)} {
			record("v2 whole", func() []any {
				return all(second.Int(), second.Int32(), second.Int64(), second.Uint(), second.Uint32(), second.Uint64())
			})
			record("v2 IntN", func() []any {
				return all(second.IntN(int(n)), second.Int64N(n), second.UintN(uint(n)), second.Uint64N(uint64(n)*2))
			})
			record("v2 Int32N", func() []any { return all(second.Uint32N(uint32(n)), second.Int32N(int32(n))) })
			record("v2 Float", func() []any { return all(second.Float32(), second.Float64()) })
			record("v2 NormFloat64", func() []any { return all(second.NormFloat64()) })
			record("v2 ExpFloat64", func() []any { return all(second.ExpFloat64()) })
			record("v2 Perm", func() []any { return all(second.Perm(len(buffer)), shuffled(second.Shuffle)) })
			record("v2 Zipf", func() []any { return all(rand.NewZipf(second, 2.5, 1, 50).Uint64()) })
		}
		record("ChaCha8.Read", func() []any { return all(fmt.Sprint(chacha.Read(buffer)), buffer) })
		record("saved", func() []any { return all(reload(pcg), reload(chacha)) })
	}
	data := []byte(fmt.Sprint(seed))
	for _, h := range []hash.Hash{fnv.New32(), fnv.New32a(), fnv.New64(), fnv.New64a(), fnv.New128(), fnv.New128a()} {
		h.Write(data)
		record("fnv", func() []any { return all(reload(h), h.Sum(data), h.Size(), h.BlockSize()) })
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
