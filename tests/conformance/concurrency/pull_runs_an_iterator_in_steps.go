// The iterator advances only when asked, cleans up on stop, and passes its panic on.

package main

import (
	"fmt"
	"iter"
)

func main() {
	next, stop := iter.Pull(func(yield func(int) bool) {
		defer fmt.Println("cleaned up")
		for i := 0; yield(i); i++ {
			fmt.Println("resumed")
		}
	})
	fmt.Println(next())
	fmt.Println(next())
	stop()
	fmt.Println(next())

	pair, _ := iter.Pull2(func(func(string, int) bool) { panic("inside") })
	defer func() {
		fmt.Println(recover())
		fmt.Println(pair())
	}()
	pair()
}

// Output:
// 0 true
// resumed
// 1 true
// cleaned up
// 0 false
// inside
//  0 false
