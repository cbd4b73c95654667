package path

import (
	"errors"
	"internal/wildcard"
)

var ErrBadPattern = errors.New("syntax error in pattern")

func Match(pattern, name string) (matched bool, err error) {
	outcome := wildcard.Match(pattern, name)
	if outcome == wildcard.Malformed || outcome == wildcard.MalformedLater {
		return false, ErrBadPattern
	}
	return outcome == wildcard.Matched, nil
}
