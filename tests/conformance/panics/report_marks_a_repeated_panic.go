// fails 2 "^panic: disk full \[recovered, repanicked\]\n\n"
// A value that is recovered and raised again is shown once.

package main

import "errors"

func main() {
	defer func() { panic(recover()) }()
	panic(errors.New("disk full"))
}
