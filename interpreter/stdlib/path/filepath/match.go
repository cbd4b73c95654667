package filepath

import (
	"errors"
	"internal/wildcard"
	"os"
)

var ErrBadPattern = errors.New("syntax error in pattern")

func Match(pattern, name string) (matched bool, err error) {
	outcome := wildcard.Match(pattern, name)
	if outcome == wildcard.Malformed {
		return false, ErrBadPattern
	}
	return outcome == wildcard.Matched, nil
}

func Glob(pattern string) (matches []string, err error) {
	return wildcard.Tree{
		Exists: func(path string) bool {
			_, err := os.Lstat(path)
			return err == nil
		},
		List:  func(directory string) []string { return wildcard.Names(os.ReadDir(directory)) },
		Match: Match,
		Join:  Join,
	}.Expand(pattern)
}
