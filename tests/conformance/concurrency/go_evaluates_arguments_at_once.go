// The function, its receiver and its arguments belong to the moment of the go statement.

package main

import "fmt"

type sender chan<- string

func (s sender) send(words ...string) { s <- fmt.Sprint(words) }

func main() {
	c := make(chan string)
	var s interface{ send(...string) } = sender(c)
	word := "before"
	go s.send(word, word)
	s, word = nil, "after"
	fmt.Println(<-c)
	go close(c)
	_, open := <-c
	fmt.Println(open)
}

// Output:
// [before before]
// false
