package regexp

import (
	"internal/text"
	"regexp/syntax"
)

// program is a pattern in RE2's syntax. engine.cpp mirrors it.
type program struct {
	pattern        string
	posix, longest bool
	compiled       uintptr
	generation     int
	knownValid     string
}

// checkProgram returns RE2's error code, and the part of the pattern that it blames.
func checkProgram(p *program) (code int, fragment string)

// re2Faults is indexed by RE2's error code.
var re2Faults = [...]syntax.ErrorCode{
	"", syntax.ErrInternalError, syntax.ErrInvalidEscape, syntax.ErrInvalidCharClass, syntax.ErrInvalidCharRange,
	syntax.ErrMissingBracket, syntax.ErrMissingParen, syntax.ErrUnexpectedParen, syntax.ErrTrailingBackslash,
	syntax.ErrMissingRepeatArgument, syntax.ErrInvalidRepeatSize, syntax.ErrInvalidRepeatOp, syntax.ErrInvalidPerlOp,
	syntax.ErrInvalidUTF8, syntax.ErrInvalidNamedCapture, syntax.ErrLarge,
}

// subject is a text to search.
type subject struct {
	text      string
	immutable bool
}

type textual interface{ string | []byte }

func subjectOf[Text textual](input Text) subject {
	if bytes, isBytes := any(input).([]byte); isBytes {
		return subject{text.View(bytes), false}
	}
	return subject{string(input), true}
}

func occurs(p *program, in subject) bool

// search finds up to limit successive matches, or all if it is negative. For each in turn, it lists where the first
// few groups start and end, the whole match being group 0. It returns nil if there is no match.
func search(p *program, in subject, groups, limit int) []int

// commonPrefix returns the text that every match starts with, and whether every match is just that.
func commonPrefix(p *program) (prefix string, complete bool)

// classRanges spells a Unicode category or script as the inside of a bracket expression.
func classRanges(name string, foldCase, negated bool) (ranges string, known bool)
