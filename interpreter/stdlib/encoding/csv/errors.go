// Package csv reads and writes comma-separated values.
package csv

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

var (
	ErrBareQuote     = errors.New(`bare " in non-quoted-field`)
	ErrQuote         = errors.New(`extraneous or missing " in quoted-field`)
	ErrFieldCount    = errors.New("wrong number of fields")
	ErrTrailingComma = errors.New("extra delimiter at end of line")

	errDelimiter = errors.New("csv: invalid field or comment delimiter")
)

func canDelimit(r rune) bool {
	switch r {
	case 0, '"', '\r', '\n', utf8.RuneError:
		return false
	}
	return utf8.ValidRune(r)
}

type ParseError struct {
	StartLine int
	Line      int
	Column    int
	Err       error
}

func (e *ParseError) Unwrap() error { return e.Err }

func (e *ParseError) Error() string {
	if e.Err == ErrFieldCount {
		return fmt.Sprintf("record on line %d: %v", e.Line, e.Err)
	}
	text := fmt.Sprintf("parse error on line %d, column %d: %v", e.Line, e.Column, e.Err)
	if e.StartLine == e.Line {
		return text
	}
	return fmt.Sprintf("record on line %d; %s", e.StartLine, text)
}
