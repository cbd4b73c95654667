// run

// Opening a named pipe waits for the other end, which here is a goroutine of the same program.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

func main() {
	folder, _ := os.MkdirTemp("", "fifo")
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "pipe")
	fmt.Println(syscall.Mkfifo(path, 0o600), syscall.Mkfifo(path, 0o600))

	for _, readerDelay := range []time.Duration{0, 20 * time.Millisecond} {
		written := make(chan error)
		go func() {
			time.Sleep(20*time.Millisecond - readerDelay)
			written <- os.WriteFile(path, make([]byte, 300_000), 0)
		}()
		time.Sleep(readerDelay)
		data, err := os.ReadFile(path)
		fmt.Println(len(data), err, <-written)
	}
}
