// fails 2 "all goroutines are asleep - deadlock!\n\ngoroutine 1 \[chan receive \(nil chan\)\]"
// A timer that nobody waits for cannot wake anyone.

package main

import "time"

func main() {
	time.NewTicker(time.Millisecond)
	<-(chan int)(nil)
}
