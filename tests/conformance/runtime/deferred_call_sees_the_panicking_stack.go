// The frames between a panic and its recovery are still there.

package main

import (
	"fmt"
	"runtime"
	"strings"
)

func fail() { panic("here") }

func main() {
	defer func() {
		recover()
		for skip := range 4 {
			pc, _, _, _ := runtime.Caller(skip)
			fmt.Println(runtime.FuncForPC(pc).Name())
		}
		buffer := make([]byte, 4096)
		stack := string(buffer[:runtime.Stack(buffer, false)])
		fmt.Println(strings.HasPrefix(stack, "goroutine 1 [running]:\n"), strings.Contains(stack, "\npanic("))
	}()
	fail()
}

// Output:
// main.main.func1
// runtime.gopanic
// main.fail
// main.main
// true true
