// fails 2 "fatal error: sync: unlock of unlocked mutex"
// No recover can stop it.

package main

import "sync"

func main() {
	defer func() { recover() }()
	new(sync.Mutex).Unlock()
}
