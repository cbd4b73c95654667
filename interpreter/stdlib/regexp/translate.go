package regexp

import (
	"regexp/syntax"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A translator copies a pattern and changes only what RE2 reads differently from Go:
//   - Groups are renamed, since their names in Go may repeat and may be written (?<name>.
//   - Unicode classes are spelled out, because RE2 knows fewer names and an older Unicode.
//   - A negated POSIX bracket expression excludes the newline.
//   - \C is refused, and bad UTF-8 and hexadecimal escapes are quoted as Go quotes them.
//
// It stops at the first fault in one of these, and leaves all other faults for RE2 to find.
type translator struct {
	rest     string
	posix    bool
	foldCase []bool // the i flag in each open group

	pattern []byte
	names   []string
	asserts bool // It has an anchor or a word boundary.
	fault   *syntax.Error
}

func translate(source string, posix bool) *translator {
	t := &translator{rest: source, posix: posix, foldCase: []bool{false}, names: []string{""}}
	for t.rest != "" {
		switch t.rest[0] {
		case '(':
			t.openGroup()
		case ')':
			t.foldCase = t.foldCase[:max(len(t.foldCase)-1, 1)]
			t.copy(1)
		case '[':
			t.bracketExpression()
		case '^', '$':
			t.asserts = true
			t.copy(1)
		case '\\':
			t.asserts = t.asserts || len(t.rest) > 1 && strings.Contains("AzbB", t.rest[1:2])
			t.escape()
		default:
			t.character()
		}
	}
	return t
}

func (t *translator) at(prefix string) bool { return strings.HasPrefix(t.rest, prefix) }

// atPerl looks for one of the extensions that POSIX patterns lack.
func (t *translator) atPerl(prefix string) bool { return !t.posix && t.at(prefix) }

func (t *translator) fail(code syntax.ErrorCode, fragment string) {
	if t.fault == nil {
		t.fault = &syntax.Error{Code: code, Expr: fragment}
	}
	t.rest = ""
}

func (t *translator) replace(size int, replacement string) {
	t.pattern, t.rest = append(t.pattern, replacement...), t.rest[size:]
}

func (t *translator) copy(size int) { t.replace(size, t.rest[:size]) }

// failNaming is fail for a fragment that ends in a name and its closing mark. Malformed UTF-8 in the name counts first.
func (t *translator) failNaming(code syntax.ErrorCode, opening, closing string) {
	for at := range opening {
		if isMalformed(opening[at:]) {
			t.fail(syntax.ErrInvalidUTF8, opening[at:])
		}
	}
	t.fail(code, opening+closing)
}

func isMalformed(text string) bool {
	r, size := utf8.DecodeRuneInString(text)
	return r == utf8.RuneError && size == 1
}

// through returns the text up to and including the rune at an offset, if there is one.
func (t *translator) through(offset int) string {
	if isMalformed(t.rest[offset:]) {
		t.fail(syntax.ErrInvalidUTF8, t.rest[offset:])
		return ""
	}
	_, size := utf8.DecodeRuneInString(t.rest[offset:])
	return t.rest[:offset+size]
}

// character copies one character, escaped or not. The digits of an octal escape follow as characters of their own.
func (t *translator) character() {
	switch {
	case t.at(`\x`):
		t.hexEscape()
	case t.at(`\`):
		t.copy(len(t.through(1)))
	default:
		t.copy(len(t.through(0)))
	}
}

func (t *translator) hexEscape() {
	escape, digits := t.through(2), ""
	if escape == `\x{` {
		// An error quotes the escape up to the first character that spoils it.
		for more := true; more; more = len(escape) < len(t.rest) && isCodePoint(escape[3:]) {
			escape = t.through(len(escape))
		}
		if strings.HasSuffix(escape, "}") {
			digits = escape[3 : len(escape)-1]
		}
	} else if escape = t.through(len(escape)); len(escape) == 4 {
		digits = escape[2:]
	}
	if isCodePoint(digits) {
		t.copy(len(escape))
	} else {
		t.fail(syntax.ErrInvalidEscape, escape)
	}
}

func isCodePoint(hex string) bool {
	value, err := strconv.ParseUint(hex, 16, 32)
	return err == nil && value <= unicode.MaxRune
}

func (t *translator) escape() {
	switch {
	case t.at(`\C`):
		t.fail(syntax.ErrInvalidEscape, `\C`)
	case t.atPerl(`\Q`):
		for t.copy(2); t.rest != "" && !t.at(`\E`); {
			t.copy(len(t.through(0)))
		}
	case t.atUnicodeClass():
		t.replace(0, "[")
		if t.unicodeClass(); t.fault == nil {
			t.replace(0, "]")
		}
	default:
		t.character()
	}
}

func (t *translator) openGroup() {
	t.foldCase = append(t.foldCase, t.foldCase[len(t.foldCase)-1])
	switch {
	case t.atPerl("(?P<") && len(t.rest) > 4, t.atPerl("(?<") && len(t.rest) > 3:
		t.namedGroup()
	case t.atPerl("(?P"):
		t.fail(syntax.ErrInvalidPerlOp, "(?P")
	case t.atPerl("(?"):
		t.flags()
	default:
		t.names = append(t.names, "")
		t.copy(1)
	}
}

func (t *translator) namedGroup() {
	opening, _, closed := strings.Cut(t.rest, ">")
	_, name, _ := strings.Cut(opening, "<")
	if !closed {
		t.failNaming(syntax.ErrInvalidNamedCapture, opening, "")
	} else if name == "" || strings.ContainsFunc(name, func(r rune) bool { return !isWordCharacter(r) }) {
		t.failNaming(syntax.ErrInvalidNamedCapture, opening, ">")
	} else {
		t.names = append(t.names, name)
		t.replace(len(opening)+1, "(?P<g"+strconv.Itoa(len(t.names))+">")
	}
}

func isWordCharacter(r rune) bool {
	return r == '_' || '0' <= r && r <= '9' || 'a' <= r|0x20 && r|0x20 <= 'z'
}

// flags reads "(?flags:", or "(?flags)", which applies to the enclosing group.
func (t *translator) flags() {
	after := strings.TrimLeft(t.rest[2:], "imsU-")
	set, cleared, _ := strings.Cut(t.rest[2:len(t.rest)-len(after)], "-")
	if strings.HasPrefix(after, ")") {
		t.foldCase = t.foldCase[:len(t.foldCase)-1]
	}
	foldCase := &t.foldCase[len(t.foldCase)-1]
	*foldCase = (*foldCase || strings.Contains(set, "i")) && !strings.Contains(cleared, "i")
	t.copy(len(t.through(len(t.rest) - len(after))))
}
