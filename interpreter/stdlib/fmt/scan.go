package fmt

import (
	"internal/text"
	"io"
	"os"
)

type Scanner interface {
	Scan(state ScanState, verb rune) error
}

type ScanState interface {
	ReadRune() (r rune, size int, err error)
	UnreadRune() error
	SkipSpace()
	Token(skipSpace bool, f func(rune) bool) (token []byte, err error)
	Width() (wid int, ok bool)
	Read(buf []byte) (n int, err error)
}

func Scan(a ...any) (n int, err error)                 { return Fscan(os.Stdin, a...) }
func Scanln(a ...any) (n int, err error)               { return Fscanln(os.Stdin, a...) }
func Scanf(format string, a ...any) (n int, err error) { return Fscanf(os.Stdin, format, a...) }

func Sscan(str string, a ...any) (n int, err error)   { return scanString(str, scanList, "", a) }
func Sscanln(str string, a ...any) (n int, err error) { return scanString(str, scanLine, "", a) }
func Sscanf(str string, format string, a ...any) (n int, err error) {
	return scanString(str, scanFormat, format, a)
}

func Fscan(r io.Reader, a ...any) (n int, err error)   { return scanReader(r, scanList, "", a) }
func Fscanln(r io.Reader, a ...any) (n int, err error) { return scanReader(r, scanLine, "", a) }
func Fscanf(r io.Reader, format string, a ...any) (n int, err error) {
	return scanReader(r, scanFormat, format, a)
}

// scanStyle mirrors ScanStyle in plain_scan.cpp.
type scanStyle uint8

const (
	scanList   scanStyle = iota // a newline is space
	scanLine                    // a newline ends the input
	scanFormat                  // a newline must match one in the format
)

// scanPlain gives the number of bytes that it used, or -1 if the call needs a scanner.
func scanPlain(input string, isWhole bool, style scanStyle, format string, operands []any) int

func scanString(input string, style scanStyle, format string, operands []any) (int, error) {
	if scanPlain(input, true, style, format, operands) >= 0 {
		return len(operands), nil
	}
	return scan(input, nil, style, format, operands)
}

func scanReader(r io.Reader, style scanStyle, format string, operands []any) (int, error) {
	if isBuffered(r) {
		buffered := r.(bufferedReader)
		held, _ := buffered.Peek(buffered.Buffered())
		if used := scanPlain(text.View(held), false, style, format, operands); used >= 0 {
			buffered.Discard(used)
			return len(operands), nil
		}
	}
	return scan("", sourceOf(r), style, format, operands)
}

func scan(input string, more source, style scanStyle, format string, operands []any) (count int, err error) {
	s := &scanner{piece: input, source: more, style: style, allowance: unlimited, width: unlimited}
	s.token = s.storage[:0]
	if style == scanFormat {
		count = s.formatted(format, operands)
	} else if count = s.operands(operands); style == scanLine {
		s.endLine("expected newline")
	}
	if more != nil {
		more.stop(s.used)
	}
	return count, s.err
}

func (s *scanner) operands(operands []any) int {
	for i, operand := range operands {
		if s.operand(operand, 'v'); s.err != nil {
			return i
		}
	}
	return len(operands)
}
