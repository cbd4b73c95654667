// Two selects that face each other over the same channels meet exactly once a round.

package main

import "fmt"

func main() {
	const rounds = 2000
	left, right := make(chan int), make(chan int)
	balance := make(chan int)
	player := func(in, out chan int) {
		sum := 0
		for i := range rounds {
			select {
			case v := <-in:
				sum += v
			case v := <-in:
				sum += v
			case out <- i:
				sum -= i
			}
		}
		balance <- sum
	}
	go player(left, right)
	go player(right, left)
	fmt.Println(<-balance + <-balance)
}

// Output:
// 0
