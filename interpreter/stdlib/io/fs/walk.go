package fs

import (
	"errors"
	"path"
)

var (
	SkipDir = errors.New("skip this directory")
	SkipAll = errors.New("skip everything and stop the walk")
)

type WalkDirFunc func(path string, d DirEntry, err error) error

func WalkDir(fsys FS, root string, fn WalkDirFunc) error {
	info, err := Stat(fsys, root)
	if err == nil {
		err = visit(fsys, root, dirInfo{info}, fn)
	} else {
		err = fn(root, nil, err)
	}
	if err != SkipDir && err != SkipAll {
		return err
	}
	return nil
}

// visit returns SkipDir only for a file, which asks to skip the rest of its directory.
func visit(fsys FS, name string, entry DirEntry, fn WalkDirFunc) error {
	err := fn(name, entry, nil)
	if !entry.IsDir() {
		return err
	}
	var children []DirEntry
	if err == nil {
		if children, err = ReadDir(fsys, name); err != nil {
			err = fn(name, entry, err)
		}
	}
	for ; err == nil && len(children) > 0; children = children[1:] {
		err = visit(fsys, path.Join(name, children[0].Name()), children[0], fn)
	}
	if err != SkipDir {
		return err
	}
	return nil
}
