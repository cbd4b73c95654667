package regexp

import (
	"regexp/syntax"
	"strings"
	"unicode"
)

func (t *translator) bracketExpression() {
	whole, negated := t.rest, t.at("[^")
	if t.copy(1); negated {
		t.copy(1)
	}
	for first := true; t.rest != "" && (first || !t.at("]")); first = false {
		if t.posix && !first && t.rest == "-" {
			t.fail(syntax.ErrInvalidCharRange, "-")
		} else {
			t.bracketItem()
		}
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
	escape := t.through(2)
	if escape == "" {
		return
	}
	name, closing := escape[2:], ""
	if name == "{" {
		end := strings.IndexByte(t.rest, '}')
		if end < 0 {
			t.failNaming(syntax.ErrInvalidCharRange, t.rest, "")
			return
		}
		escape, name, closing = t.rest[:end+1], t.rest[3:end], "}"
	}
	name, hasCaret := strings.CutPrefix(name, "^")
	ranges, known := classRanges(className(name), t.foldCase[len(t.foldCase)-1], hasCaret != (escape[1] == 'P'))
	if known {
		t.replace(len(escape), ranges)
	} else {
		t.failNaming(syntax.ErrInvalidCharRange, strings.TrimSuffix(escape, closing), closing)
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
