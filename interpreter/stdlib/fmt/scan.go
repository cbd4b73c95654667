package fmt

import (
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

func Sscan(str string, a ...any) (n int, err error)   { return newScanner(str, nil).list(a) }
func Sscanln(str string, a ...any) (n int, err error) { return newScanner(str, nil).line(a) }
func Sscanf(str string, format string, a ...any) (n int, err error) {
	return newScanner(str, nil).formatted(format, a)
}

func Fscan(r io.Reader, a ...any) (n int, err error)   { return newScanner("", sourceOf(r)).list(a) }
func Fscanln(r io.Reader, a ...any) (n int, err error) { return newScanner("", sourceOf(r)).line(a) }
func Fscanf(r io.Reader, format string, a ...any) (n int, err error) {
	return newScanner("", sourceOf(r)).formatted(format, a)
}

func (s *scanner) list(operands []any) (int, error) {
	s.newlines = newlineIsSpace
	return s.finish(s.operands(operands))
}

func (s *scanner) line(operands []any) (int, error) {
	s.newlines = newlineEndsInput
	count := s.operands(operands)
	s.skipBlanks()
	if next := s.take(); next != '\n' && next != endOfInput {
		s.complain("expected newline")
	}
	return s.finish(count)
}

func (s *scanner) operands(operands []any) int {
	for i, operand := range operands {
		if s.operand(operand, 'v'); s.err != nil {
			return i
		}
	}
	return len(operands)
}
