package main

import "fmt"

func main() {
	bytes := []byte("hello")
	first, second := append(bytes, '!'), append(bytes, '?')
	fmt.Println(cap(bytes), cap([]rune("héllo")), cap([]byte("")), string(first), string(second))
}

// Output:
// 5 5 0 hello! hello?
