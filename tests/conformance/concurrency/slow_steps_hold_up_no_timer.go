// A deadline ends loops whose few steps each take long, well before a time slice's worth of them has run.

package main

import (
	"context"
	"fmt"
	"sync"
	"time"
)

func main() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Millisecond)
	defer cancel()
	from, to := make([]byte, 32<<20), make([]byte, 32<<20)
	rounds := 0
	var workers sync.WaitGroup
	workers.Go(func() {
		for ; ctx.Err() == nil; rounds++ {
			copy(to, from)
		}
	})
	workers.Wait()
	fmt.Println(rounds < 200)
}

// Output:
// true
