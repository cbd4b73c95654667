// A select with a default sees a timer whose time has come.

package main

import (
	"fmt"
	"time"
)

func main() {
	select {
	case <-time.After(0):
		fmt.Println("ready")
	default:
		fmt.Println("not ready")
	}
}

// Output:
// ready
