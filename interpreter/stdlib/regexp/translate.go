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
//   - \C is refused.
//
// It stops at the first fault in one of these, and leaves all other faults for RE2 to find.
type translator struct {
	rest     string
	posix    bool
	foldCase []bool // the i flag in each open group

	pattern []byte
	names   []string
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
		case '\\':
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

func (t *translator) copyRune() {
	if r, size := utf8.DecodeRuneInString(t.rest); r == utf8.RuneError && size == 1 {
		t.fail(syntax.ErrInvalidUTF8, t.rest)
	} else {
		t.copy(size)
	}
}

// character copies one character, escaped or not. The digits of a numeric escape follow as characters of their own.
func (t *translator) character() {
	if len(t.rest) > 1 && t.rest[0] == '\\' {
		if r, size := utf8.DecodeRuneInString(t.rest[1:]); r == utf8.RuneError && size == 1 {
			t.fail(syntax.ErrInvalidUTF8, t.rest[1:])
			return
		}
		t.copy(1)
	}
	t.copyRune()
}

func (t *translator) escape() {
	switch {
	case t.at(`\C`):
		t.fail(syntax.ErrInvalidEscape, `\C`)
	case t.atPerl(`\Q`):
		for t.copy(2); t.rest != "" && !t.at(`\E`); {
			t.copyRune()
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
		t.fail(syntax.ErrInvalidNamedCapture, opening)
	} else if name == "" || strings.ContainsFunc(name, func(r rune) bool { return !isWordCharacter(r) }) {
		t.fail(syntax.ErrInvalidNamedCapture, opening+">")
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
	_, size := utf8.DecodeRuneInString(after)
	if strings.HasPrefix(after, ")") {
		t.foldCase = t.foldCase[:len(t.foldCase)-1]
	}
	foldCase := &t.foldCase[len(t.foldCase)-1]
	*foldCase = (*foldCase || strings.Contains(set, "i")) && !strings.Contains(cleared, "i")
	if size += len(t.rest) - len(after); strings.HasPrefix(after, "P") {
		t.fail(syntax.ErrInvalidPerlOp, t.rest[:size])
	} else {
		t.copy(size)
	}
}

func (t *translator) bracketExpression() {
	whole, negated := t.rest, t.at("[^")
	if t.copy(1); negated {
		t.copy(1)
	}
	for first := true; t.rest != "" && (first || !t.at("]")); first = false {
		t.bracketItem()
	}
	switch {
	case t.rest == "":
		t.fail(syntax.ErrMissingBracket, whole)
	case negated && t.posix:
		t.replace(1, `\n]`)
	default:
		t.copy(1)
	}
}

func (t *translator) bracketItem() {
	switch {
	case t.at("[:") && strings.Contains(t.rest[2:], ":]"):
		t.copy(strings.Index(t.rest[2:], ":]") + 4)
	case t.atUnicodeClass():
		t.unicodeClass()
	case t.at("-]"):
		t.replace(1, `\-`)
	case !t.posix && len(t.rest) > 1 && t.rest[0] == '\\' && strings.Contains("dDsSwW", t.rest[1:2]):
		t.copy(2)
	default:
		if t.character(); t.at("-") && !t.at("-]") && t.rest != "-" {
			t.copy(1)
			t.character()
		}
	}
}

func (t *translator) atUnicodeClass() bool { return t.atPerl(`\p`) || t.atPerl(`\P`) }

func (t *translator) unicodeClass() {
	_, size := utf8.DecodeRuneInString(t.rest[2:])
	escape, name := t.rest[:2+size], t.rest[2:2+size]
	if name == "{" {
		end := strings.IndexByte(t.rest, '}')
		if end < 0 {
			t.fail(syntax.ErrInvalidCharRange, t.rest)
			return
		}
		escape, name = t.rest[:end+1], t.rest[3:end]
	}
	name, hasCaret := strings.CutPrefix(name, "^")
	ranges, known := classRanges(className(name), t.foldCase[len(t.foldCase)-1], hasCaret != (escape[1] == 'P'))
	if known {
		t.replace(len(escape), ranges)
	} else {
		t.fail(syntax.ErrInvalidCharRange, escape)
	}
}

// className finds the name that Unicode's listings use. Case, spaces, hyphens and underscores do not count.
func className(name string) string {
	name = squeeze(name)
	for alias, category := range unicode.CategoryAliases {
		if squeeze(alias) == name {
			name = squeeze(category)
		}
	}
	return name
}

func squeeze(name string) string {
	name = strings.ToLower(strings.NewReplacer(" ", "", "-", "", "_", "").Replace(name))
	first := min(len(name), 1)
	return strings.ToUpper(name[:first]) + name[first:]
}
