package os

import (
	"errors"
	"strconv"
	"strings"
)

func TempDir() string {
	if dir := Getenv("TMPDIR"); dir != "" {
		return dir
	}
	return "/tmp"
}

func randomNumber() uint32

func CreateTemp(dir, pattern string) (f *File, err error) {
	_, err = tryUnusedNames("createtemp", dir, pattern, func(name string) (err error) {
		f, err = OpenFile(name, O_RDWR|O_CREATE|O_EXCL, 0o600)
		return err
	})
	return f, err
}

func MkdirTemp(dir, pattern string) (string, error) {
	name, err := tryUnusedNames("mkdirtemp", dir, pattern, func(name string) error { return Mkdir(name, 0o700) })
	if IsNotExist(err) && dir != "" {
		if _, missing := Stat(dir); IsNotExist(missing) {
			err = missing
		}
	}
	return name, err
}

// tryUnusedNames puts a random number in the place of the pattern's last star, or at its end.
func tryUnusedNames(op, dir, pattern string, create func(name string) error) (string, error) {
	if strings.Contains(pattern, "/") {
		return "", &PathError{Op: op, Path: pattern, Err: errors.New("pattern contains path separator")}
	}
	if dir == "" {
		dir = TempDir()
	}
	prefix, suffix := pattern, ""
	if star := strings.LastIndexByte(pattern, '*'); star >= 0 {
		prefix, suffix = pattern[:star], pattern[star+1:]
	}
	for {
		name := strings.TrimSuffix(dir, "/") + "/" + prefix + strconv.Itoa(int(randomNumber())) + suffix
		if err := create(name); err == nil {
			return name, nil
		} else if !IsExist(err) {
			return "", err
		}
	}
}
