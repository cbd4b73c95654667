// Package wildcard implements the shell patterns of path, path/filepath and io/fs.
package wildcard

import (
	"strings"
	"unicode/utf8"
)

// An Outcome says how a name fared against a pattern.
type Outcome int

const (
	Matched Outcome = iota
	Mismatched
	Malformed
	// MalformedLater is a mismatch found before the pattern's flaw was reached: path reports the flaw, filepath does not.
	MalformedLater
)

// A step matches one byte, one character or one character of a class.
type step struct {
	kind    byte // '?', '[' or 0 for a literal
	literal byte
	negated bool
	ranges  [][2]rune
}

// A run is the steps between two stars.
type run struct {
	afterStar bool
	steps     []step
}

func Match(pattern, name string) Outcome {
	runs, wellFormed := compile(pattern)
	for index, run := range runs {
		var ok bool
		if name, ok = run.find(name, wellFormed && index == len(runs)-1); !ok {
			if wellFormed {
				return Mismatched
			}
			return MalformedLater
		}
	}
	switch {
	case !wellFormed:
		return Malformed
	case name != "":
		return Mismatched
	}
	return Matched
}

// find matches the run at the first place it can, which a star lets be anywhere up to the next slash.
func (r run) find(name string, mustFinish bool) (rest string, ok bool) {
	for {
		if rest, ok = r.consume(name); ok && (rest == "" || !mustFinish) {
			return rest, true
		}
		if !r.afterStar || name == "" || name[0] == '/' {
			return "", false
		}
		name = name[1:]
	}
}

func (r run) consume(name string) (rest string, ok bool) {
	for _, step := range r.steps {
		if name == "" {
			return "", false
		}
		size := 1
		if ok = name[0] == step.literal; step.kind != 0 {
			var character rune
			character, size = utf8.DecodeRuneInString(name)
			ok = step.accepts(character)
		}
		if !ok {
			return "", false
		}
		name = name[size:]
	}
	return name, true
}

func (s step) accepts(character rune) bool {
	if s.kind == '?' {
		return character != '/'
	}
	for _, bounds := range s.ranges {
		if bounds[0] <= character && character <= bounds[1] {
			return !s.negated
		}
	}
	return s.negated
}

// compile gives the runs that come before any flaw in the pattern.
func compile(pattern string) (runs []run, wellFormed bool) {
	for pattern != "" {
		current := run{afterStar: pattern[0] == '*'}
		for pattern = strings.TrimLeft(pattern, "*"); pattern != "" && pattern[0] != '*'; {
			var next step
			if next, pattern, wellFormed = compileStep(pattern); !wellFormed {
				return runs, false
			}
			current.steps = append(current.steps, next)
		}
		runs = append(runs, current)
	}
	return runs, true
}

func compileStep(pattern string) (next step, rest string, ok bool) {
	switch pattern[0] {
	case '?':
		return step{kind: '?'}, pattern[1:], true
	case '[':
		return compileClass(pattern[1:])
	case '\\':
		if pattern = pattern[1:]; pattern == "" {
			return step{}, "", false
		}
	}
	return step{literal: pattern[0]}, pattern[1:], true
}

func compileClass(pattern string) (class step, rest string, ok bool) {
	class.kind = '['
	rest, class.negated = strings.CutPrefix(pattern, "^")
	for len(class.ranges) == 0 || rest[0] != ']' {
		var low, high rune
		low, rest, ok = classMember(rest)
		if high = low; ok && rest[0] == '-' {
			high, rest, ok = classMember(rest[1:])
		}
		if !ok {
			return step{}, "", false
		}
		class.ranges = append(class.ranges, [2]rune{low, high})
	}
	return class, rest[1:], true
}

// classMember reads one character of a class, after which the pattern must go on.
func classMember(pattern string) (member rune, rest string, ok bool) {
	pattern, escaped := strings.CutPrefix(pattern, `\`)
	member, size := utf8.DecodeRuneInString(pattern)
	misplaced := !escaped && (member == '-' || member == ']')
	badEncoding := member == utf8.RuneError && size <= 1
	return member, pattern[size:], !misplaced && !badEncoding && size < len(pattern)
}
