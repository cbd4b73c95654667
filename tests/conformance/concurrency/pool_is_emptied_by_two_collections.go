// A pool gives back its first item and then its latest. An item outlives one collection, but not two.

package main

import (
	"fmt"
	"runtime"
	"sync"
)

func main() {
	runtime.GOMAXPROCS(1)
	pool := sync.Pool{New: func() any { return "new" }}
	for _, item := range []any{1, 2, nil, 3} {
		pool.Put(item)
	}
	fmt.Println(pool.Get(), pool.Get(), pool.Get(), pool.Get())

	pool.Put(4)
	pool.Put(5)
	runtime.GC()
	fmt.Println(pool.Get())
	runtime.GC()
	fmt.Println(pool.Get())
}

// Output:
// 1 3 2 new
// 4
// new
