// run

// Generated patterns match as in Go, and broken ones get Go's errors.
package main

import (
	"fmt"
	"hash"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

const rounds = 300

var atoms = strings.Fields(`a b c a b é K . . \d \w \s \W \S \b \B ^ $ \A \z [ab] [^a] [a-é] []a] [^-] [a-] [\d-z]
	[[:alpha:]] [[:^space:]] \pL \p{Lu} \P{Ll} [\P{Lu}1] [^\p{Greek}] \p{^Letter} \p{ascii} \p{Any} \P{Any} \p{Cased_Letter} \p{han}
	\x61 \x{FFFD} \141 \n \. \Q.(\E (?i) (?s) (?m) (?U) (?-i)`)

var debris = strings.Fields(`( ) [ ] [^ { } \ * + ? | - ^ {2} a{3,1} a{1001} {,2} (? (?P (?P< (?< > (?P=n) (?<=a) (?! (?i (?i- (?-) :
	\C \8 \1 \x \x{ \xZ \x{110000} \p \p{ \p{Nope} \pX \Q \E \Z \é \_ [: :] [[:nope:]] [z-a] [a-\d] [a-b-c] a 1 é` + " \xff")

func pick(from ...string) string { return from[random.IntN(len(from))] }

func pattern(depth int) string {
	switch choice := random.IntN(8); {
	case depth == 0 || choice == 0:
		return pick(atoms[:5+random.IntN(len(atoms)-4)]...)
	case choice == 1:
		return pattern(depth-1) + "|" + pattern(depth-1)
	case choice < 4:
		return pick("(", "(", "(?:", "(?i:", "(?P<n>", "(?<m>") + pattern(depth-1) + ")" + pick("", "", "*", "+", "?", "{2}")
	case choice == 4:
		return pattern(0) + pick("*", "+", "?", "*?", "+?", "??", "{1,2}", "{0,}")
	}
	return pattern(depth-1) + pattern(depth-1)
}

func joined(limit int, from ...string) (s string) {
	for range random.IntN(limit + 1) {
		s += pick(from...)
	}
	return s
}

func round() {
	broken := joined(2, debris...) + pattern(1) + joined(3, debris...)
	record("errors", func() []any { _, err := regexp.Compile(broken); return all(broken, fmt.Sprint(err)) })
	record("POSIX errors", func() []any { _, err := regexp.CompilePOSIX(broken); return all(broken, fmt.Sprint(err)) })
	source := pattern(3)
	if re, err := regexp.Compile(source); err == nil {
		search(re)
		re.Longest()
		s := subject()
		record("Longest", func() []any { return all(source, s, re.FindAllStringIndex(s, -1)) })
	}
	if re, err := regexp.CompilePOSIX(source); err == nil {
		s := subject()
		record("POSIX", func() []any { return all(source, s, re.FindAllString(s, -1)) })
	}
}

func subject() string {
	return joined(9, "a", "a", "b", "b", "c", "A", "k", "é", "É", "世", " ", "\n", "1", "-", "\xff", "\xe4\xb8")
}

func search(re *regexp.Regexp) {
	s, n := subject(), random.IntN(5)-2
	b := []byte(s)
	template := joined(4, "$", "$1", "${1}", "$n", "${m}", "$0", "$2x", "$$", "${", "}", "-", "$01")
	record("Names", func() []any {
		return all(re.String(), re.SubexpNames(), re.NumSubexp(), re.SubexpIndex("n"), regexp.QuoteMeta(re.String()))
	})
	record("Match", func() []any {
		return all(re.String(), s, re.MatchString(s), re.Match(b), re.MatchReader(strings.NewReader(s)))
	})
	record("Find", func() []any {
		return all(re.FindString(s), re.Find(b), re.FindIndex(b), re.FindReaderIndex(strings.NewReader(s)))
	})
	record("FindSubmatch", func() []any {
		return all(re.String(), s, re.FindStringSubmatchIndex(s), re.FindStringSubmatch(s), re.FindSubmatch(b))
	})
	record("FindAll", func() []any {
		return all(re.String(), s, re.FindAllStringIndex(s, n), re.FindAllString(s, n), re.FindAll(b, n))
	})
	record("FindAllSubmatch", func() []any {
		return all(re.FindAllSubmatchIndex(b, n), re.FindAllStringSubmatch(s, n), re.FindAllSubmatch(b, n))
	})
	record("Split", func() []any { return all(re.Split(s, n)) })
	record("Replace", func() []any {
		return all(template, re.ReplaceAllString(s, template), re.ReplaceAll(b, []byte(template)))
	})
	record("ReplaceLiteral", func() []any {
		return all(re.ReplaceAllLiteralString(s, template), re.ReplaceAllStringFunc(s, strings.ToUpper))
	})
}

var random = rand.New(rand.NewPCG(1, 2))
var digests = map[string]hash.Hash32{}

// record adds what a call returns, or its panic, to the digest of that name.
func record(name string, call func() []any) {
	if digests[name] == nil {
		digests[name] = fnv.New32a()
	}
	defer func() { fmt.Fprintln(digests[name], recover()) }()
	fmt.Fprintf(digests[name], "%#v", call())
}

func all(results ...any) []any { return results }

func main() {
	for range rounds {
		round()
	}
	for _, name := range slices.Sorted(maps.Keys(digests)) {
		fmt.Printf("%s %x\n", name, digests[name].Sum(nil))
	}
}
