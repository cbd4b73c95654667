// Copy on write behind an atomic pointer needs no lock.

package main

import (
	"fmt"
	"maps"
	"sync"
	"sync/atomic"
)

func main() {
	var current atomic.Pointer[map[int]int]
	current.Store(&map[int]int{})
	var wg sync.WaitGroup
	for worker := range 4 {
		wg.Go(func() {
			for done := 0; done < 300; {
				old := current.Load()
				next := maps.Clone(*old)
				next[worker]++
				if current.CompareAndSwap(old, &next) {
					done++
				}
			}
		})
	}
	wg.Wait()
	fmt.Println(*current.Load())

	var n atomic.Uint32
	fmt.Println(n.Add(^uint32(0)), n.And(6), n.Or(1), n.Swap(9), n.CompareAndSwap(8, 1), n.Load())
	var v atomic.Value
	v.Store(1)
	defer func() { fmt.Println(recover()) }()
	v.Store("one")
}

// Output:
// map[0:300 1:300 2:300 3:300]
// 4294967295 4294967295 6 7 false 9
// sync/atomic: store of inconsistently typed value into Value
