package filepath

import (
	"io/fs"
	"os"
)

var (
	SkipDir error = fs.SkipDir
	SkipAll error = fs.SkipAll
)

// wholeSystem takes any name, and does not follow a link even at the root of a walk.
type wholeSystem struct{ fs.FS }

func (wholeSystem) Stat(name string) (fs.FileInfo, error)      { return os.Lstat(name) }
func (wholeSystem) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }

func WalkDir(root string, fn fs.WalkDirFunc) error { return fs.WalkDir(wholeSystem{}, root, fn) }

type WalkFunc func(path string, info fs.FileInfo, err error) error

func Walk(root string, fn WalkFunc) error {
	if err := visit(root, fn); err != SkipDir && err != SkipAll {
		return err
	}
	return nil
}

// visit differs from WalkDir's in that it lists a directory first, and so reports it once. It returns SkipDir only for a
// file, which asks to skip the rest of its directory.
func visit(path string, fn WalkFunc) error {
	info, err := os.Lstat(path)
	var children []fs.DirEntry
	if err == nil {
		if !info.IsDir() {
			return fn(path, info, nil)
		}
		children, err = os.ReadDir(path)
	}
	for err = fn(path, info, err); err == nil && len(children) > 0; children = children[1:] {
		err = visit(Join(path, children[0].Name()), fn)
	}
	if err != SkipDir {
		return err
	}
	return nil
}
