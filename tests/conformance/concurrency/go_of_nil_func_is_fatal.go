// fails 2 "fatal error: go of nil func value"
// No recover can stop it.

package main

func main() {
	defer func() { recover() }()
	var f func()
	go f()
}
