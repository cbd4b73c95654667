package regexp

import (
	"internal/text"
	"strconv"
	"strings"
	"unicode"
)

func (re *Regexp) ReplaceAll(src, repl []byte) []byte { return replaceExpanding(re, src, string(repl)) }

func (re *Regexp) ReplaceAllString(src, repl string) string {
	return text.View(replaceExpanding(re, src, repl))
}

func (re *Regexp) ReplaceAllLiteral(src, repl []byte) []byte { return replaceLiterally(re, src, repl) }

func (re *Regexp) ReplaceAllLiteralString(src, repl string) string {
	return text.View(replaceLiterally(re, src, repl))
}

func (re *Regexp) ReplaceAllFunc(src []byte, repl func([]byte) []byte) []byte {
	return replaceCalling(re, src, repl)
}

func (re *Regexp) ReplaceAllStringFunc(src string, repl func(string) string) string {
	return text.View(replaceCalling(re, src, repl))
}

func (re *Regexp) Expand(dst []byte, template []byte, src []byte, match []int) []byte {
	return expand(dst, re.parseTemplate(string(template)), src, match)
}

func (re *Regexp) ExpandString(dst []byte, template string, src string, match []int) []byte {
	return expand(dst, re.parseTemplate(template), src, match)
}

// replace copies the input, and lets add append what stands for each match.
func replace[Text textual](re *Regexp, input Text, groups int, add func(out []byte, match []int) []byte) (out []byte) {
	copied := 0
	for found := offsets(re, input, groups, -1); len(found) > 0; found = found[2*groups:] {
		out = add(append(out, input[copied:found[0]]...), found[:2*groups])
		copied = found[1]
	}
	return append(out, input[copied:]...)
}

func replaceLiterally[Text textual](re *Regexp, input, replacement Text) []byte {
	return replace(re, input, 1, func(out []byte, _ []int) []byte { return append(out, replacement...) })
}

func replaceCalling[Text textual](re *Regexp, input Text, replacement func(Text) Text) []byte {
	return replace(re, input, 1, func(out []byte, match []int) []byte {
		return append(out, replacement(input[match[0]:match[1]])...)
	})
}

func replaceExpanding[Text textual](re *Regexp, input Text, template string) []byte {
	if !strings.Contains(template, "$") {
		return replaceLiterally(re, input, Text(template))
	}
	parts := re.parseTemplate(template)
	return replace(re, input, len(re.names), func(out []byte, match []int) []byte {
		return expand(out, parts, input, match)
	})
}

// A templatePart is literal text, and then the first of some groups that took part in the match.
type templatePart struct {
	literal string
	groups  []int
}

func (re *Regexp) parseTemplate(template string) (parts []templatePart) {
	for template != "" {
		literal, rest, hasDollar := strings.Cut(template, "$")
		if !hasDollar {
			return append(parts, templatePart{literal: literal})
		}
		if name, after := cutName(rest); name != "" {
			parts, template = append(parts, templatePart{literal, re.groupsNamed(name)}), after
		} else {
			parts, template = append(parts, templatePart{literal: literal + "$"}), strings.TrimPrefix(rest, "$")
		}
	}
	return parts
}

// cutName takes "name" or "{name}" off the text. The name is empty if the text starts with neither.
func cutName(text string) (name, rest string) {
	text, braced := strings.CutPrefix(text, "{")
	rest = strings.TrimLeftFunc(text, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })
	name = text[:len(text)-len(rest)]
	if !braced {
		return name, rest
	}
	if rest, closed := strings.CutPrefix(rest, "}"); closed {
		return name, rest
	}
	return "", ""
}

func (re *Regexp) groupsNamed(name string) (groups []int) {
	if number, err := strconv.Atoi(name); err == nil && len(name) < 10 && (name[0] != '0' || name == "0") {
		return []int{number}
	}
	for group, groupName := range re.names {
		if groupName == name {
			groups = append(groups, group)
		}
	}
	return groups
}

func expand[Text textual](out []byte, template []templatePart, input Text, match []int) []byte {
	for _, part := range template {
		out = append(out, part.literal...)
		for _, group := range part.groups {
			if 2*group+1 < len(match) && match[2*group] >= 0 {
				out = append(out, input[match[2*group]:match[2*group+1]]...)
				break
			}
		}
	}
	return out
}
