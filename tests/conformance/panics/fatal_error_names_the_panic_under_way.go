// fails 2 "^panic: first\n\tfatal error: sync: unlock of unlocked mutex\n"

package main

import "sync"

func main() {
	var mu sync.Mutex
	defer mu.Unlock()
	panic("first")
}
