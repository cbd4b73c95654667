// A script can find its own file wherever it has gone since, and runtime.Stack starts at its caller.

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

func main() {
	os.Chdir("/")
	_, file, _, _ := runtime.Caller(0)
	_, err := os.Stat(file)
	fmt.Println(filepath.IsAbs(file), filepath.Base(file), err)

	trace := make([]byte, 1000)
	runtime.Stack(trace, false)
	fmt.Println(strings.Split(string(trace), "\n")[1])
}

// Output:
// true caller_gives_the_whole_path.go <nil>
// main.main()
