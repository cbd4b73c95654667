// Every caller sees what the first one made, and a panic is repeated for each.

package main

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

func main() {
	table := sync.OnceValue(func() map[string]int {
		time.Sleep(time.Millisecond)
		fmt.Println("building")
		return map[string]int{"one": 1}
	})
	var total atomic.Int64
	var wg sync.WaitGroup
	for range 5 {
		wg.Go(func() { total.Add(int64(table()["one"])) })
	}
	wg.Wait()
	fmt.Println(total.Load())

	broken := sync.OnceFunc(func() { fmt.Println("trying"); panic("broken") })
	for range 2 {
		func() {
			defer func() { fmt.Println(recover()) }()
			broken()
		}()
	}
}

// Output:
// building
// 5
// trying
// broken
// broken
