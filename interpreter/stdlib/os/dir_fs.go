package os

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
)

type dirFS string

func DirFS(dir string) fs.FS { return dirFS(dir) }

// under runs an operation on a name below the root, and keeps the root out of its error.
func under[Result any](root dirFS, op, name string, run func(string) (Result, error)) (result Result, err error) {
	switch {
	case root == "":
		return result, &PathError{Op: op, Path: name, Err: errors.New("os: DirFS with empty root")}
	case !fs.ValidPath(name) || strings.Contains(name, "\x00"):
		return result, &PathError{Op: op, Path: name, Err: ErrInvalid}
	}
	result, err = run(strings.TrimSuffix(string(root), "/") + "/" + name)
	if failure, ok := err.(*PathError); ok {
		failure.Path = name
	}
	return result, err
}

func (root dirFS) Open(name string) (fs.File, error) {
	f, err := under(root, "open", name, Open)
	if err != nil {
		return nil, err
	}
	return f, nil
}

func (root dirFS) ReadFile(name string) ([]byte, error) {
	return under(root, "readfile", name, ReadFile)
}

func (root dirFS) ReadDir(name string) ([]DirEntry, error) {
	return under(root, "readdir", name, ReadDir)
}

func (root dirFS) ReadLink(name string) (string, error) {
	return under(root, "readlink", name, Readlink)
}

func (root dirFS) Stat(name string) (FileInfo, error)  { return under(root, "stat", name, Stat) }
func (root dirFS) Lstat(name string) (FileInfo, error) { return under(root, "lstat", name, Lstat) }

func CopyFS(dir string, fsys fs.FS) error {
	return fs.WalkDir(fsys, ".", func(name string, entry DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !fs.ValidPath(name):
		case entry.IsDir():
			return MkdirAll(path.Join(dir, name), 0o777)
		case entry.Type() == ModeSymlink:
			target, err := fs.ReadLink(fsys, name)
			if err != nil {
				return err
			}
			return Symlink(target, path.Join(dir, name))
		case entry.Type().IsRegular():
			return copyFile(path.Join(dir, name), fsys, name)
		}
		return &PathError{Op: "CopyFS", Path: name, Err: ErrInvalid}
	})
}

func copyFile(to string, fsys fs.FS, from string) error {
	source, err := fsys.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	info, err := source.Stat()
	if err != nil {
		return err
	}
	target, err := OpenFile(to, O_WRONLY|O_CREATE|O_EXCL, 0o666|info.Mode().Perm())
	if err != nil {
		return err
	}
	if _, err = io.Copy(target, source); err != nil {
		target.Close()
		return &PathError{Op: "Copy", Path: to, Err: err}
	}
	return target.Close()
}
