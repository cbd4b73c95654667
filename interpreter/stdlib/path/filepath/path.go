// Package filepath works on the names of files, which on this system are package path's.
package filepath

import (
	"errors"
	"io/fs"
	"os"
	slashed "path"
	"strings"
	"syscall"
)

const (
	Separator     = os.PathSeparator
	ListSeparator = os.PathListSeparator
)

func Base(path string) string              { return slashed.Base(path) }
func Clean(path string) string             { return slashed.Clean(path) }
func Dir(path string) string               { return slashed.Dir(path) }
func Ext(path string) string               { return slashed.Ext(path) }
func IsAbs(path string) bool               { return slashed.IsAbs(path) }
func Join(elem ...string) string           { return slashed.Join(elem...) }
func Split(path string) (dir, file string) { return slashed.Split(path) }
func FromSlash(path string) string         { return path }
func ToSlash(path string) string           { return path }
func VolumeName(path string) string        { return "" }
func HasPrefix(p, prefix string) bool      { return strings.HasPrefix(p, prefix) }

func SplitList(path string) []string {
	if path == "" {
		return []string{}
	}
	return strings.Split(path, ":")
}

func IsLocal(path string) bool { return path != "" && !IsAbs(path) && !climbsOut(Clean(path)) }

func climbsOut(clean string) bool { return clean == ".." || strings.HasPrefix(clean, "../") }

func Localize(path string) (string, error) {
	if !fs.ValidPath(path) || strings.Contains(path, "\x00") {
		return "", errors.New("invalid path")
	}
	return path, nil
}

func Abs(path string) (string, error) {
	if IsAbs(path) {
		return Clean(path), nil
	}
	here, err := os.Getwd()
	if err != nil {
		return "", err
	}
	return Join(here, path), nil
}

func Rel(basePath, targPath string) (string, error) {
	from, to := elements(basePath), elements(targPath)
	for len(from) > 0 && len(to) > 0 && from[0] == to[0] {
		from, to = from[1:], to[1:]
	}
	if IsAbs(basePath) != IsAbs(targPath) || len(from) > 0 && from[0] == ".." {
		return "", errors.New("Rel: can't make " + targPath + " relative to " + basePath)
	}
	return Clean(strings.Repeat("../", len(from)) + strings.Join(to, "/")), nil
}

func elements(path string) []string {
	if path = strings.TrimPrefix(Clean(path), "/"); path == "" || path == "." {
		return nil
	}
	return strings.Split(path, "/")
}

// EvalSymlinks keeps a relative path relative, unless a link's target is absolute.
func EvalSymlinks(path string) (string, error) {
	const mostLinks = 255
	resolved := "."
	for links, rest := 0, path; rest != ""; {
		element, after, more := strings.Cut(rest, "/")
		if element == "" {
			resolved, rest = "/", strings.TrimLeft(rest, "/")
			continue
		}
		next := Join(resolved, element)
		info, err := os.Lstat(next)
		switch {
		case err != nil:
			return "", err
		case info.Mode().Type() == fs.ModeSymlink:
			if links++; links > mostLinks {
				return "", errors.New("EvalSymlinks: too many links")
			}
			target, err := os.Readlink(next)
			if err != nil {
				return "", err
			}
			rest = target + rest[len(element):]
		case more && !info.IsDir():
			return "", syscall.ENOTDIR
		default:
			resolved, rest = next, strings.TrimLeft(after, "/")
		}
	}
	return resolved, nil
}
