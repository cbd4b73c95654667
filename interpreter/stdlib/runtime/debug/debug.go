// Package debug has stack traces, and the settings of the collector and of stacks.
package debug

import (
	"os"
	"runtime"
)

func Stack() []byte {
	for size := 4096; ; size *= 2 {
		buffer := make([]byte, size)
		if n := runtime.Stack(buffer, false); n < size {
			return buffer[:n]
		}
	}
}

func PrintStack() { os.Stderr.Write(Stack()) }

// FreeOSMemory collects, and leaves it to the collector when to give memory back.
func FreeOSMemory() { runtime.GC() }

func SetGCPercent(percent int) int
func SetMaxStack(bytes int) int
