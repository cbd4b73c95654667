// Bytes and strings: building, scanning by rune, slicing, comparing and hashing.
package main

import (
	"fmt"
	"strconv"
	"strings"
)

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func tokens(source string) (numbers, keywords int) {
	for i := 0; i < len(source); {
		start := i
		for i < len(source) && source[i] != ' ' {
			i++
		}
		switch word := source[start:i]; {
		case isDigit(word[0]):
			numbers++
		case word == "for" || word == "range":
			keywords++
		}
		i++
	}
	return numbers, keywords
}

func checksum(text string) uint32 {
	hash := uint32(2166136261)
	for _, r := range text {
		hash = (hash ^ uint32(r)) * 16777619
	}
	return hash
}

func reversed(text string) string {
	letters := []byte(text)
	for i, j := 0, len(letters)-1; i < j; i, j = i+1, j-1 {
		letters[i], letters[j] = letters[j], letters[i]
	}
	return string(letters)
}

func main() {
	words := []string{"for", "key", "range", "table", "naïve"}
	var numbers, keywords, palindromes int
	var hash uint32
	for round := range 20 {
		var source strings.Builder
		for i := range 50000 {
			number := strconv.Itoa(i * round)
			if number == reversed(number) {
				palindromes++
			}
			source.WriteString(words[i%len(words)] + " " + number)
			source.WriteByte(' ')
		}
		n, k := tokens(source.String())
		numbers, keywords, hash = numbers+n, keywords+k, hash^checksum(source.String())
	}
	fmt.Println(numbers, keywords, palindromes, hash)
}
