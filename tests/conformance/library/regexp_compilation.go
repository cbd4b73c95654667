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
	long, last := strings.Repeat("é", 900), regexp.MustCompile(`^.|.$`)
	for _, part := range []string{long, long[1:], long, long[2:], long[2:1799]} {
		fmt.Println(last.FindAllStringIndex(part, -1))
	}

	// Bytes that were valid at one search need not be at the next.
	data := []byte(long)
	fmt.Println(last.FindAllIndex(data, -1))
	data[2] = 0xff
	fmt.Println(last.FindAllIndex(data[2:], -1))
	data[2] = long[2]
	fmt.Println(last.FindAllIndex(data, -1))
	data[1799] = 0xff
	fmt.Println(last.FindAllIndex(data, -1))

	var fault *syntax.Error
	_, err := regexp.Compile(`a(?=b)`)
	fmt.Printf("%T %v %v\n", err, errors.As(err, &fault), fault.Code == syntax.ErrInvalidPerlOp)
	defer func() { fmt.Println(recover()) }()
	regexp.MustCompile("(`")
}
