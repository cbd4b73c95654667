// A dropped slice is freed by GC, and TotalAlloc never falls.

package main

import (
	"fmt"
	"runtime"
)

var held []byte

func megabytes() (live, total uint64) {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc >> 22 << 2, stats.TotalAlloc >> 22 << 2
}

func main() {
	held = make([]byte, 16<<20)
	fmt.Println(megabytes())
	held = nil
	fmt.Println(megabytes())
}

// Output:
// 16 16
// 0 16
