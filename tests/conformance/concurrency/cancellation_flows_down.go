// Cancelling reaches descendants with its cause, and not ancestors or detached contexts.

package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

type key string

func main() {
	root := context.WithValue(context.Background(), key("user"), "ada")
	parent, cancel := context.WithCancelCause(root)
	child, release := context.WithTimeout(parent, time.Hour)
	defer release()
	detached := context.WithoutCancel(child)
	ran := make(chan bool)
	context.AfterFunc(child, func() { ran <- true })
	stop := context.AfterFunc(child, func() { panic("stopped") })
	fmt.Println(parent, stop(), stop(), child.Err())

	m := map[string]int{}
	go func() {
		m["written"] = 1
		cancel(errors.New("enough"))
	}()
	<-child.Done()
	fmt.Println(m, <-ran, child.Err(), context.Cause(child), root.Err(), detached.Err(), detached.Value(key("user")))

	brief, release := context.WithTimeout(root, time.Millisecond)
	defer release()
	<-brief.Done()
	fmt.Println(brief.Err(), errors.Is(context.Cause(brief), context.DeadlineExceeded))
}

// Output:
// context.Background.WithValue(main.key, ada).WithCancel true false <nil>
// map[written:1] true context canceled enough <nil> <nil> ada
// context deadline exceeded true
