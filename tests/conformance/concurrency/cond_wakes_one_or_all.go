// A queue with a condition variable loses no item and no wake-up.

package main

import (
	"fmt"
	"sync"
)

func main() {
	cond := sync.NewCond(new(sync.Mutex))
	queue, closed, total := map[int]bool{}, false, 0
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			cond.L.Lock()
			defer cond.L.Unlock()
			for !closed || len(queue) > 0 {
				if len(queue) == 0 {
					cond.Wait()
				}
				for item := range queue {
					total += item
					delete(queue, item)
				}
			}
		})
	}
	for item := range 1000 {
		cond.L.Lock()
		queue[item] = true
		cond.L.Unlock()
		cond.Signal()
	}
	cond.L.Lock()
	closed = true
	cond.L.Unlock()
	cond.Broadcast()
	wg.Wait()
	fmt.Println(total)
}

// Output:
// 499500
