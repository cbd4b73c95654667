// run

// Files keep their contents, modes and times through the ways that scripts copy them, the old package ioutil included.
package main

import (
	"fmt"
	"io"
	"io/fs"
	"io/ioutil"
	"os"
	"path/filepath"
	"strings"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	scratch := must(ioutil.TempDir("", "gomap-*"))
	defer os.RemoveAll(scratch)
	os.Chdir(scratch)
	os.MkdirAll("from/deeper", 0o755)
	ioutil.WriteFile("from/deeper/long é.txt", []byte(strings.Repeat("0123456789", 10_000)), 0o644)
	ioutil.WriteFile("from/short", []byte("head,tail\n"), 0o644)
	os.Symlink("short", "from/link")

	fmt.Println(os.CopyFS("to", os.DirFS("from")), os.IsExist(os.CopyFS("to", os.DirFS("from"))))
	filepath.WalkDir("to", func(path string, entry fs.DirEntry, err error) error {
		text, err := ioutil.ReadFile(path)
		fmt.Println(path, entry, len(text), err)
		return nil
	})

	// A copy starts where each file stands, and keeps its place among what is printed.
	for _, flags := range []int{0, os.O_APPEND} {
		source, target := must(os.Open("from/link")), must(os.OpenFile("copy", os.O_WRONLY|os.O_CREATE|flags, 0o600))
		io.CopyN(io.Discard, source, 5)
		target.WriteString("a ")
		fmt.Println(io.Copy(target, source))
	}
	fmt.Print("copied: ")
	fmt.Println(io.Copy(os.Stdout, must(os.Open("copy"))))

	os.Chmod("from/short", 0o750|os.ModeSetuid)
	os.Chtimes("from/short", time.Time{}, time.Unix(1_700_000_000, 0))
	infos := must(ioutil.ReadDir("from"))
	last := infos[len(infos)-1]
	fmt.Println(len(infos), last.Name(), last.Mode(), last.Size(), last.ModTime().UTC(), os.SameFile(last, must(os.Stat("from/link"))))
}
