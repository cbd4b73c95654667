// run

package main

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"
)

func main() {
	for _, pattern := range []string{`abc`, `ab+c`, `abc|abd`, `^abc$`, `^abc`, `(é)x`, `(?i)ab`, `a*`, `ab\b`, ``} {
		fmt.Println(regexp.MustCompile(pattern).LiteralPrefix())
	}

	// An expression stays usable however many others are compiled after it.
	first, matched := regexp.MustCompile(`(\d+)x`), 0
	for i := range 5000 {
		if ok, _ := regexp.MatchString(fmt.Sprint("^", i, "$"), "4321"); ok {
			matched += i
		}
	}
	fmt.Println(matched, first.FindStringSubmatch("a12x"))

	// A part of a valid text may start or end inside a rune.
	long, last := strings.Repeat("é", 300), regexp.MustCompile(`^.|.$`)
	fmt.Println(last.FindAllStringIndex(long, -1), last.FindAllStringIndex(long[1:599], -1))

	var fault *syntax.Error
	_, err := regexp.Compile(`a(?=b)`)
	fmt.Printf("%T %v %v\n", err, errors.As(err, &fault), fault.Code == syntax.ErrInvalidPerlOp)
	defer func() { fmt.Println(recover()) }()
	regexp.MustCompile("(`")
}
