// runtime.GC frees what a goroutine has finished with, and keeps the rest, however that goroutine has stopped.

package main

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

type box struct{ values [8]int }

var finalized atomic.Int32

func newBox(value int) *box {
	b := &box{[8]int{value}}
	runtime.SetFinalizer(b, func(*box) { finalized.Add(1) })
	return b
}

func descend(depth int, wait func()) int {
	if depth == 0 {
		wait()
		return 0
	}
	text := fmt.Sprint(depth)
	return descend(depth-1, wait) + len(text)
}

func main() {
	gate := make(chan int)
	var open atomic.Bool
	waits := []func(){
		func() { <-gate },
		func() {
			select {
			case <-gate:
			case <-time.After(time.Hour):
			}
		},
		func() {
			for !open.Load() {
			}
		},
		func() {
			defer func() { <-gate; recover() }()
			panic("stopped here")
		},
	}
	var sum atomic.Int32
	var workers sync.WaitGroup
	for _, wait := range waits {
		workers.Add(1)
		go func(used, kept *box) {
			defer workers.Done()
			sum.Add(int32(used.values[0]))
			sum.Add(int32(descend(200, wait) + kept.values[0]))
		}(newBox(1), newBox(10000))
	}
	for tries := 0; finalized.Load() < 4 && tries < 200; tries++ {
		runtime.GC()
		time.Sleep(time.Millisecond)
	}
	fmt.Println(finalized.Load())
	open.Store(true)
	close(gate)
	workers.Wait()
	fmt.Println(sum.Load())
}

// Output:
// 4
// 41972
