// Small functions keep their frames and lines, and wrappers have none.

package main

import (
	"fmt"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
)

type counter struct{}

func (counter) inner() []uintptr {
	pcs := make([]uintptr, 10)
	return pcs[:runtime.Callers(1, pcs)]
}

func outer(c interface{ inner() []uintptr }) []uintptr { return c.inner() }

func line() int {
	_, _, line, _ := runtime.Caller(1)
	return line
}

func main() {
	frames := runtime.CallersFrames(func() []uintptr { return outer(&counter{}) }())
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if strings.HasPrefix(frame.Function, "main.") {
			fmt.Println(frame.Function, filepath.Base(frame.File), frame.Line)
		} else {
			fmt.Println(frame.Function)
		}
	}
	fmt.Println(line(), runtime.FuncForPC(reflect.ValueOf(outer).Pointer()).Name())
	_, _, _, ok := runtime.Caller(100)
	fmt.Println(ok, runtime.FuncForPC(0) == nil, runtime.FuncForPC(1<<62) == nil)
}

// Output:
// main.counter.inner callers_see_through_inlining.go 17
// main.outer callers_see_through_inlining.go 20
// main.main.func1 callers_see_through_inlining.go 28
// main.main callers_see_through_inlining.go 28
// runtime.main
// runtime.goexit
// 38 main.outer
// false true true
