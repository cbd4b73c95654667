// run

// testing.Benchmark returns its result and prints nothing.
package main

import (
	"flag"
	"fmt"
	"testing"
)

func main() {
	testing.Init()
	flag.Set("test.benchtime", "3x")
	rounds := 0
	result := testing.Benchmark(func(b *testing.B) {
		for b.Loop() {
			rounds++
		}
	})
	fmt.Println(result.N, rounds)
}
