// fails 2 "^panic: sync: WaitGroup is reused before previous Wait has returned\n"

package main

import (
	"runtime"
	"sync"
	"time"
)

func main() {
	runtime.GOMAXPROCS(1)
	var group sync.WaitGroup
	group.Add(1)
	time.AfterFunc(20*time.Millisecond, func() {
		group.Done()
		group.Add(1)
	})
	group.Wait()
}
