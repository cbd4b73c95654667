package fs

import (
	"path"
	"strings"
)

type subFS struct {
	whole FS
	root  string
}

func Sub(fsys FS, dir string) (FS, error) {
	direct, ok := fsys.(SubFS)
	switch {
	case !ValidPath(dir):
		return nil, &PathError{"sub", dir, ErrInvalid}
	case dir == ".":
		return fsys, nil
	case ok:
		return direct.Sub(dir)
	}
	return &subFS{fsys, dir}, nil
}

// within runs an operation on the whole file system, and keeps the root's name out of its error.
func within[Result any](s *subFS, op, name string, run func(FS, string) (Result, error)) (result Result, err error) {
	if !ValidPath(name) {
		return result, &PathError{op, name, ErrInvalid}
	}
	result, err = run(s.whole, path.Join(s.root, name))
	if failure, ok := err.(*PathError); ok {
		if failure.Path == s.root {
			failure.Path = "."
		} else {
			failure.Path = strings.TrimPrefix(failure.Path, s.root+"/")
		}
	}
	return result, err
}

func (s *subFS) Open(name string) (File, error)          { return within(s, "open", name, FS.Open) }
func (s *subFS) ReadDir(name string) ([]DirEntry, error) { return within(s, "read", name, ReadDir) }
func (s *subFS) ReadFile(name string) ([]byte, error)    { return within(s, "read", name, ReadFile) }
func (s *subFS) ReadLink(name string) (string, error)    { return within(s, "readlink", name, ReadLink) }
func (s *subFS) Lstat(name string) (FileInfo, error)     { return within(s, "lstat", name, Lstat) }
