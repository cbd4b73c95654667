package fmt

import (
	"io"
	"unicode/utf8"
)

func (s *scanner) formatted(format string, operands []any) (count int) {
	for format = s.matchText(format); format != "" && s.err == nil; format = s.matchText(format) {
		width, rest := takeWidth(format[1:])
		verb, size := utf8.DecodeRuneInString(rest)
		if verb != 'c' {
			s.skipSpace()
		}
		switch {
		case s.err != nil:
		case verb == '%':
			if s.startsValue() && !s.accept("%") {
				s.complain("missing literal %")
			}
		case count == len(operands):
			s.complain("too few operands for format '%" + rest + "'")
		default:
			s.width, s.allowance = width, width
			if s.operand(operands[count], verb); s.err == nil {
				count++
			}
			s.allowance = unlimited
		}
		format = rest[size:]
	}
	if count < len(operands) {
		s.complain("too many operands")
	}
	return count
}

// takeWidth leaves the format's last byte to be the verb, even if it is a digit.
func takeWidth(format string) (width int, rest string) {
	digits := 0
	for ; digits < len(format)-1 && '0' <= format[digits] && format[digits] <= '9'; digits++ {
		width = min(10*width+int(format[digits]-'0'), unlimited)
	}
	if digits == 0 {
		return unlimited, format
	}
	return width, format[digits:]
}

// matchText matches the input against the format up to its next verb, and returns the rest.
func (s *scanner) matchText(format string) string {
	for whole := len(format); format != "" && s.err == nil; {
		wanted, size := utf8.DecodeRuneInString(format)
		if isSpace(wanted) {
			format = s.matchSpace(format)
			continue
		}
		if format == "%" {
			s.complain("missing verb: % at end of format string")
		} else if wanted == '%' && format[1] != '%' {
			break
		} else if wanted == '%' {
			size = 2
		}
		switch next := s.peek(); {
		case next == wanted:
			s.take()
			format = format[size:]
		case next == endOfInput:
			s.fail(io.ErrUnexpectedEOF)
		case wanted == '%' && len(format) == whole: // Here it counts as a verb, so space may come first.
			return format
		default:
			s.complain("input does not match format")
		}
	}
	return format
}

// A newline in the format matches blanks and a newline. Other space must match at least one blank, unless it stands
// next to a newline. The end of the input matches anything.
func (s *scanner) matchSpace(format string) string {
	sawNewline, last := false, rune(0)
	for format != "" {
		wanted, size := utf8.DecodeRuneInString(format)
		if !isSpace(wanted) {
			break
		}
		if last, format = wanted, format[size:]; wanted == '\n' {
			sawNewline = true
			s.endLine("newline in format does not match input")
		}
	}
	if !sawNewline {
		if next := s.take(); next == '\n' {
			s.complain("newline in input does not match format")
		} else if next != endOfInput && !isSpace(next) {
			s.complain("expected space in input to match format")
		}
	}
	if last != '\n' {
		s.skipBlanks()
	}
	return format
}
