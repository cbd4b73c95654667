package fs

import (
	"errors"
	"internal/wildcard"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

func ValidPath(name string) bool {
	return utf8.ValidString(name) && name == path.Clean(name) && name[0] != '/' && !strings.HasPrefix(name+"/", "../")
}

// using opens a file for the length of one call.
func using[Result any](fsys FS, name string, use func(File) (Result, error)) (result Result, err error) {
	file, err := fsys.Open(name)
	if err != nil {
		return result, err
	}
	defer file.Close()
	return use(file)
}

func Stat(fsys FS, name string) (FileInfo, error) {
	if direct, ok := fsys.(StatFS); ok {
		return direct.Stat(name)
	}
	return using(fsys, name, File.Stat)
}

func Lstat(fsys FS, name string) (FileInfo, error) {
	if linked, ok := fsys.(ReadLinkFS); ok {
		return linked.Lstat(name)
	}
	return Stat(fsys, name)
}

func ReadLink(fsys FS, name string) (string, error) {
	if linked, ok := fsys.(ReadLinkFS); ok {
		return linked.ReadLink(name)
	}
	return "", &PathError{"readlink", name, ErrInvalid}
}

func ReadFile(fsys FS, name string) ([]byte, error) {
	if direct, ok := fsys.(ReadFileFS); ok {
		return direct.ReadFile(name)
	}
	return using(fsys, name, func(file File) ([]byte, error) { return io.ReadAll(file) })
}

func ReadDir(fsys FS, name string) ([]DirEntry, error) {
	if direct, ok := fsys.(ReadDirFS); ok {
		return direct.ReadDir(name)
	}
	return using(fsys, name, func(file File) ([]DirEntry, error) {
		directory, ok := file.(ReadDirFile)
		if !ok {
			return nil, &PathError{"readdir", name, errors.New("not implemented")}
		}
		entries, err := directory.ReadDir(-1)
		slices.SortFunc(entries, func(a, b DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
		return entries, err
	})
}

func Glob(fsys FS, pattern string) (matches []string, err error) {
	if direct, ok := fsys.(GlobFS); ok {
		return direct.Glob(pattern)
	}
	return wildcard.Tree{
		Exists: func(name string) bool {
			_, err := Stat(fsys, name)
			return err == nil
		},
		List:  func(directory string) []string { return wildcard.Names(ReadDir(fsys, directory)) },
		Match: path.Match,
		Join:  path.Join,
	}.Expand(pattern)
}
