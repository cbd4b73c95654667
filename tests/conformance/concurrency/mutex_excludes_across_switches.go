// Holders that yield are never joined by a writer, and everyone gets a turn.

package main

import (
	"fmt"
	"runtime"
	"sync"
)

func main() {
	var rw sync.RWMutex
	var wg sync.WaitGroup
	m := map[int]int{}
	for worker := range 8 {
		wg.Go(func() {
			for range 200 {
				if worker%2 == 0 {
					rw.Lock()
					before := m[0]
					runtime.Gosched()
					m[0] = before + 1
					rw.Unlock()
					continue
				}
				rw.RLock()
				before := m[0]
				runtime.Gosched()
				if m[0] != before {
					panic("written under a read lock")
				}
				rw.RUnlock()
			}
		})
	}
	wg.Wait()
	fmt.Println(m, rw.TryRLock(), rw.TryRLock(), rw.TryLock())
}

// Output:
// map[0:800] true true false
