// run

package main

import (
	"errors"
	"io/fs"
	. "library/sample"
	"os"
	"path/filepath"
)

// Names never climb, so that everything happens inside the temporary directory.
func name() string { return Of("a", "b", "c") + Text(2, "/a", "/b", "/b", Of("/", "/.", "//c")) }

func describe(info fs.FileInfo, err error) {
	if Note(err, os.IsNotExist(err), errors.Is(err, fs.ErrNotExist)); err == nil {
		Note(info.Name(), info.Mode().Type(), info.Mode().IsRegular() && info.Size() > 3)
	}
}

func change() error {
	switch Between(0, 9) {
	case 0:
		return os.Mkdir(name(), 0o755)
	case 1, 2:
		return os.MkdirAll(name(), 0o755)
	case 3, 4:
		return os.WriteFile(name(), []byte(Text(3, "data\n")), 0o644)
	case 5:
		return os.Remove(name())
	case 6:
		return os.RemoveAll(name())
	case 7:
		return os.Rename(name(), name())
	case 8:
		return os.Symlink(name(), name())
	}
	return os.Truncate(name(), 2)
}

func look(tree fs.FS) {
	verdict := func(path string, err error) error {
		Note(path, err)
		return Of(nil, nil, nil, nil, nil, nil, fs.SkipDir, Of(fs.SkipAll, ErrBroken))
	}
	pattern := Of("*", "a", "[ab]") + Text(2, "/*", "/b", "/?", Of("/", "/[", "//*"))
	switch Between(0, 9) {
	case 0:
		describe(os.Stat(name()))
		describe(fs.Stat(tree, name()))
	case 1:
		describe(os.Lstat(name()))
		Note(os.Readlink(name()))
	case 2:
		Note(os.ReadFile(name()))
		Note(fs.ReadFile(tree, name()))
	case 3:
		Note(os.ReadDir(name()))
		Note(fs.ReadDir(tree, name()))
	case 4:
		Note(filepath.Glob(pattern))
		Note(fs.Glob(tree, pattern))
	case 5:
		Note(filepath.EvalSymlinks(name()))
	case 6:
		Note(filepath.Walk(Of(".", name()), func(path string, _ fs.FileInfo, err error) error { return verdict(path, err) }))
	case 7:
		Note(filepath.WalkDir(Of(".", name()), func(path string, _ fs.DirEntry, err error) error { return verdict(path, err) }))
	case 8:
		Note(fs.WalkDir(tree, Of(".", name()), func(path string, _ fs.DirEntry, err error) error { return verdict(path, err) }))
	case 9:
		if part, err := fs.Sub(tree, name()); err == nil {
			Note(fs.ReadDir(part, Of(".", name())))
			Note(fs.Glob(part, pattern))
		}
	}
}

func use(f *os.File) {
	data, offset := []byte(Text(3, "x", "line\n")), int64(Between(-1, 9))
	switch Between(0, 7) {
	case 0:
		Note(f.Read(data))
	case 1:
		Note(f.Write(data))
	case 2:
		Note(f.ReadAt(data, offset))
	case 3:
		Note(f.WriteAt(data, offset))
	case 4:
		Note(f.Seek(offset, Between(0, 2)))
	case 5:
		Note(f.Truncate(offset), f.Sync(), f.Chmod(0o640))
	case 6:
		describe(f.Stat())
		Note(f.ReadDir(1))
	case 7:
		if OneIn(3) {
			Note(f.Close())
		}
	}
	Note(data)
}

func main() {
	scratch, err := os.MkdirTemp("", "gomap")
	if err != nil || os.Chdir(scratch) != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)

	Check("trees", 400, func() {
		err := change()
		Note(err, os.IsExist(err))
		look(os.DirFS("."))
	})
	Check("open files", 60, func() {
		flags := Of(os.O_RDONLY, os.O_WRONLY, os.O_RDWR, os.O_RDWR) | Of(0, os.O_CREATE) | Of(0, 0, 0, os.O_APPEND, os.O_TRUNC, os.O_EXCL)
		f, err := os.OpenFile("file", flags, 0o600)
		Note(flags, err)
		defer f.Close()
		for range 8 {
			use(f)
		}
	})
	Check("Expand", 150, func() {
		Note(os.Expand(Text(6, "$", "$", "{", "}", "${A}", "A", "b_1", "1", "*", " ", "é"), func(name string) string { return "<" + name + ">" }))
	})
}
