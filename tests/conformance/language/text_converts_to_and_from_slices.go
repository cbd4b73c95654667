package main

import "fmt"

type letter rune
type octet byte
type word string

func twice[T ~string | ~[]byte](t T) T { return T(append([]byte(t), t...)) }

func main() {
	large, negative := int64(1<<32+65), -1
	fmt.Printf("%q %q %q %q\n", string(rune(large)), string(rune(negative)), word(letter('é')), string(rune(0xd800)))
	fmt.Println([]letter("a\xff世"), []octet(word("hé")), word([]letter{104, -5}), string([]octet{111, 107}))
	fmt.Println([]byte("") == nil, []rune("") == nil, string([]byte(nil)) == "", twice("ab"), twice([]octet8{1}))
	b := []byte("abc")
	s := string(b)
	b[0] = 'x'
	m := map[string]int{string(b): 1}
	m[string(b)]++
	b[1] = 'y'
	fmt.Println(s, m, copy(b, "é"), s[1:][1])
}

type octet8 = byte

// Output:
// "A" "�" "é" "�"
// [97 65533 19990] [104 195 169] h� ok
// false false true abab [1 1]
// abc map[xbc:2] 2 99
