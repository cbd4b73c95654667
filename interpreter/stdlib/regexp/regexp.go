// Package regexp runs Go's regular expressions on RE2. translate.go bridges the two syntaxes, and engine.cpp the two
// views of a text: RE2 sees bytes where Go sees runes.
package regexp

import (
	"io"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
)

type Regexp struct {
	program program
	source  string
	names   []string // of the groups, after an empty one for the whole match
	asserts bool     // It has an anchor or a word boundary.
}

func Compile(expr string) (*Regexp, error)      { return compile(expr, false) }
func CompilePOSIX(expr string) (*Regexp, error) { return compile(expr, true) }

func compile(source string, posix bool) (*Regexp, error) {
	t := translate(source, posix)
	re := &Regexp{program{pattern: string(t.pattern), posix: posix, longest: posix}, source, t.names, t.asserts}
	code, fragment := checkProgram(&re.program)
	switch fault := re2Faults[code]; fault {
	case "", syntax.ErrMissingBracket, syntax.ErrMissingParen, syntax.ErrUnexpectedParen, syntax.ErrLarge,
		syntax.ErrInvalidUTF8:
		// A translation stops at its own fault, which leaves brackets and ranges open. Any other comes earlier.
		if t.fault != nil && fault != syntax.ErrUnexpectedParen {
			return nil, t.fault
		} else if fault != "" {
			return nil, &syntax.Error{Code: fault, Expr: source}
		}
		return re, nil
	case syntax.ErrInvalidRepeatSize:
		return nil, &syntax.Error{Code: fault, Expr: strings.TrimSuffix(fragment, "?")}
	default:
		return nil, &syntax.Error{Code: fault, Expr: fragment}
	}
}

func MustCompile(str string) *Regexp      { return mustCompile("Compile", str, false) }
func MustCompilePOSIX(str string) *Regexp { return mustCompile("CompilePOSIX", str, true) }

func mustCompile(function, source string, posix bool) *Regexp {
	re, err := compile(source, posix)
	if err == nil {
		return re
	}
	quoted := strconv.Quote(source)
	if strconv.CanBackquote(source) {
		quoted = "`" + source + "`"
	}
	panic("regexp: " + function + "(" + quoted + "): " + err.Error())
}

func MatchString(pattern string, s string) (matched bool, err error) {
	re, err := Compile(pattern)
	return err == nil && re.MatchString(s), err
}

func Match(pattern string, b []byte) (matched bool, err error) {
	re, err := Compile(pattern)
	return err == nil && re.Match(b), err
}

func MatchReader(pattern string, r io.RuneReader) (matched bool, err error) {
	re, err := Compile(pattern)
	return err == nil && re.MatchReader(r), err
}

func QuoteMeta(s string) string {
	var quoted strings.Builder
	for i := range len(s) {
		if strings.IndexByte(`$()*+.?[\]^{|}`, s[i]) >= 0 {
			quoted.WriteByte('\\')
		}
		quoted.WriteByte(s[i])
	}
	return quoted.String()
}

func (re *Regexp) String() string        { return re.source }
func (re *Regexp) Copy() *Regexp         { return new(*re) }
func (re *Regexp) NumSubexp() int        { return len(re.names) - 1 }
func (re *Regexp) SubexpNames() []string { return re.names }

func (re *Regexp) SubexpIndex(name string) int {
	if name == "" {
		return -1
	}
	return slices.Index(re.names, name)
}

func (re *Regexp) Longest() {
	re.program = program{pattern: re.program.pattern, posix: re.program.posix, longest: true}
}

func (re *Regexp) LiteralPrefix() (prefix string, complete bool) {
	prefix, complete = commonPrefix(&re.program)
	return prefix, complete && (!re.asserts || re.source == "^"+QuoteMeta(prefix)+"$")
}

func (re *Regexp) MarshalText() ([]byte, error)        { return re.AppendText(nil) }
func (re *Regexp) AppendText(b []byte) ([]byte, error) { return append(b, re.source...), nil }

func (re *Regexp) UnmarshalText(text []byte) error {
	compiled, err := Compile(string(text))
	if err == nil {
		*re = *compiled
	}
	return err
}
