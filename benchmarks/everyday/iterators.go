// Ranges over functions, deferred calls and a mutex.
package main

import (
	"fmt"
	"iter"
	"sync"
)

func upTo(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n {
			if !yield(i) {
				return
			}
		}
	}
}

func filter[T any](values iter.Seq[T], keep func(T) bool) iter.Seq[T] {
	return func(yield func(T) bool) {
		for value := range values {
			if keep(value) && !yield(value) {
				return
			}
		}
	}
}

type account struct {
	lock    sync.Mutex
	balance int
}

func (a *account) deposit(amount int) {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.balance += amount
}

func main() {
	var savings account
	for range 1000 {
		for amount := range filter(upTo(10000), func(n int) bool { return n%3 == 0 }) {
			savings.deposit(amount)
		}
	}
	fmt.Println(savings.balance)
}
