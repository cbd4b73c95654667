// run

// A hash depends on the seed and the bytes alone, and not on how they are written.
package main

import (
	"fmt"
	"hash/maphash"
	"math"
	"strings"
)

func recovering(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	seed := maphash.MakeSeed()
	sums := map[uint64]bool{}
	for _, size := range []int{0, 1, 127, 128, 129, 256, 1000} {
		text := strings.Repeat("x", size)
		var whole, bytewise maphash.Hash
		whole.SetSeed(seed)
		bytewise.SetSeed(seed)
		whole.WriteString(text)
		for i := range size {
			bytewise.WriteByte(text[i])
		}
		sum := maphash.String(seed, text)
		fmt.Println(size, whole.Sum64() == sum, bytewise.Sum64() == sum, maphash.Bytes(seed, []byte(text)) == sum)
		sums[sum], sums[maphash.String(maphash.MakeSeed(), text)] = true, true
	}
	fmt.Println(len(sums))

	type key struct {
		name  string
		value any
	}
	hash := func(k key) uint64 { return maphash.Comparable(seed, k) }
	fmt.Println(hash(key{"aa", 0.0}) == hash(key{strings.Repeat("a", 2), math.Copysign(0, -1)}))
	fmt.Println(hash(key{"a", 1}) == hash(key{"a", 2}), hash(key{"", math.NaN()}) == hash(key{"", math.NaN()}))
	recovering(func() { hash(key{"", []int{}}) })
	recovering(func() { maphash.String(maphash.Seed{}, "") })
}
