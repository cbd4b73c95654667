// run

// Goroutines wait on pipes without stopping each other, and fmt follows os.Stdin and os.Stdout when they are replaced.
package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

func pipe() (r, w *os.File) {
	r, w, err := os.Pipe()
	if err != nil {
		panic(err)
	}
	return r, w
}

func capture(print func()) string {
	r, w := pipe()
	original := os.Stdout
	defer func() { os.Stdout = original }()
	os.Stdout = w
	go func() {
		print()
		w.Close()
	}()
	text, _ := io.ReadAll(r)
	return string(text)
}

// interrupt closes a file while a transfer waits, and at once reuses its descriptor.
func interrupt(file *os.File, transfer func([]byte) (int, error)) error {
	result := make(chan error)
	go func() {
		_, err := transfer(make([]byte, 4<<20))
		result <- err
	}()
	time.Sleep(5 * time.Millisecond)
	file.Close()
	r, w := pipe()
	defer r.Close()
	defer w.Close()
	return <-result
}

func main() {
	fmt.Println(len(capture(func() { fmt.Println(strings.Repeat("more than a pipe holds", 20_000)) })))

	r, w := pipe()
	os.Stdin = r
	w.WriteString("3 4\n")
	var a, b int
	fmt.Scan(&a, &b)
	fmt.Println(a, b)

	fmt.Println(interrupt(r, r.Read))
	fmt.Println(w.WriteString("nobody reads this"))
	r, w = pipe()
	fmt.Println(interrupt(w, w.Write))
	r.Close()

	os.Stdout.Close()
	_, err := fmt.Println("lost")
	fmt.Fprintln(os.Stderr, err)
}
