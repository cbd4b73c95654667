// Library times the library functions that programs call in their inner loops, and prints "name microseconds" for each.
package main

import (
	"fmt"
	"time"
)

type workload struct {
	name string
	run  func()
}

// A workload is shorter than a time slice, so its best run is one that no other process interrupted.
const runs = 40

func main() {
	for _, w := range workloads {
		best := time.Hour
		for range runs {
			renewInputs()
			start := time.Now()
			w.run()
			best = min(best, time.Since(start))
		}
		fmt.Printf("%s %.1f\n", w.name, best.Seconds()*1e6)
	}
}
