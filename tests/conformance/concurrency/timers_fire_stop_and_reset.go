// A stopped or reset timer leaves no stale value, and a timer's function follows what came before its start.

package main

import (
	"fmt"
	"time"
)

func main() {
	t := time.NewTimer(time.Millisecond)
	time.Sleep(3 * time.Millisecond)
	fmt.Println(t.Reset(time.Hour))
	select {
	case <-t.C:
		fmt.Println("stale")
	case <-time.After(time.Millisecond):
		fmt.Println(t.Stop(), t.Stop())
	}

	m := map[string]int{"before": 1}
	done := make(chan bool)
	time.AfterFunc(time.Millisecond, func() { m["after"] = 2; close(done) })
	<-done
	fmt.Println(m)

	start := time.Now()
	ticker := time.NewTicker(time.Millisecond)
	for range 3 {
		<-ticker.C
	}
	ticker.Stop()
	fmt.Println(time.Since(start) >= 3*time.Millisecond)
}

// Output:
// true
// true false
// map[after:2 before:1]
// true
