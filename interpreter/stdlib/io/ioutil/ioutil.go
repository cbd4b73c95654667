// Package ioutil has the names that older scripts use for what is now in io and os.
package ioutil

import (
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
)

var Discard io.Writer = io.Discard

func NopCloser(r io.Reader) io.ReadCloser                  { return io.NopCloser(r) }
func ReadAll(r io.Reader) ([]byte, error)                  { return io.ReadAll(r) }
func ReadFile(filename string) ([]byte, error)             { return os.ReadFile(filename) }
func TempDir(dir, pattern string) (name string, err error) { return os.MkdirTemp(dir, pattern) }
func TempFile(dir, pattern string) (f *os.File, err error) { return os.CreateTemp(dir, pattern) }

func WriteFile(filename string, data []byte, perm fs.FileMode) error {
	return os.WriteFile(filename, data, perm)
}

func ReadDir(dirname string) ([]fs.FileInfo, error) {
	directory, err := os.Open(dirname)
	if err != nil {
		return nil, err
	}
	defer directory.Close()
	infos, err := directory.Readdir(-1)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(infos, func(a, b fs.FileInfo) int { return strings.Compare(a.Name(), b.Name()) })
	return infos, nil
}
