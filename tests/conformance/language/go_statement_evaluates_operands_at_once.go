package main

import "fmt"

type worker struct {
	id   int
	done chan string
}

func (w worker) run(extra ...int) int { w.done <- fmt.Sprint(w.id, extra); return 0 }
func send[T any](c chan T, v T)       { c <- v }

func main() {
	w := worker{1, make(chan string)}
	var i interface{ run(...int) int } = &w
	n := 2
	go w.run(n)
	w.id, n = 10, 20
	fmt.Println(<-w.done)
	go i.run()
	i = nil
	fmt.Println(<-w.done)
	go send(w.done, "generic")
	fmt.Println(<-w.done)
	go close(w.done)
	_, open := <-w.done
	fmt.Println(open)
}

// Output:
// 1 [2]
// 10 []
// generic
// false
