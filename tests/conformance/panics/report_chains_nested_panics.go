// fails 2 "^panic: first \[recovered\]\n\tpanic: second\n\t\tline\n\tpanic: main.code\(3\)\n\ngoroutine 1 \[running\]:\n"
// Every panic that is still in progress is listed, oldest first.

package main

import "errors"

type code int

func main() {
	defer func() { panic(code(3)) }()
	defer func() {
		recover()
		panic(errors.New("second\n\tline"))
	}()
	panic("first")
}
