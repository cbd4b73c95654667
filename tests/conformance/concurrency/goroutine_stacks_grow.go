// Deep calls keep their arguments, results and addresses while other goroutines do the same.

package main

import (
	"fmt"
	"runtime"
)

func descend(depth int, path [5]int, above *int) ([5]int, string) {
	if depth == 0 {
		runtime.Gosched()
		return path, "bottom"
	}
	here := depth
	path[depth%5]++
	path, word := descend(depth-1, path, &here)
	*above += here
	return path, word
}

func main() {
	results := make(chan string)
	for range 3 {
		go func() {
			total := 0
			path, word := descend(20000, [5]int{}, &total)
			results <- fmt.Sprint(path, word, total)
		}()
	}
	for range 3 {
		fmt.Println(<-results)
	}
}

// Output:
// [4000 4000 4000 4000 4000]bottom200010000
// [4000 4000 4000 4000 4000]bottom200010000
// [4000 4000 4000 4000 4000]bottom200010000
