// A loop gives way whether it spins on an atomic, a lock, a select, a goto or a recovered panic.

package main

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

func main() {
	var mu sync.Mutex
	var stop atomic.Bool
	var wg sync.WaitGroup
	wg.Go(func() {
		for !stop.Load() {
		}
	})
	wg.Go(func() {
		for stopped := false; !stopped; mu.Unlock() {
			mu.Lock()
			stopped = stop.Load()
		}
	})
	wg.Go(func() {
		for !stop.Load() {
			select {
			case <-make(chan int):
			default:
			}
		}
	})
	wg.Go(func() {
		for !stop.Load() {
			func() {
				defer func() { recover() }()
				map[int]int(nil)[0] = 1
			}()
		}
	})
	go func() {
	again:
		goto again
	}()
	time.Sleep(5 * time.Millisecond)
	mu.Lock()
	stop.Store(true)
	mu.Unlock()
	wg.Wait()
	fmt.Println("done")
}

// Output:
// done
