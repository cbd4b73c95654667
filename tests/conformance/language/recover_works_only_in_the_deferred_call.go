package main

import (
	"fmt"
	"slices"
)

type catcher struct{}

func (catcher) catch() { recover() }
func helper()          { recover() }
func generic[T any](T) { recover() }

func survives(f func()) (yes bool) {
	defer func() { yes = recover() == nil }()
	f()
	return
}

func main() {
	fmt.Println(
		survives(func() { defer helper(); panic(1) }),
		survives(func() { defer func() { helper() }(); panic(1) }),
		survives(func() { defer generic(1); panic(1) }),
		survives(func() { defer (&catcher{}).catch(); panic(1) }),
		survives(func() { f := catcher{}.catch; defer f(); panic(1) }),
		survives(func() {
			defer interface{ catch() }(&struct {
				n int
				catcher
			}{}).catch()
			panic(1)
		}),
		survives(func() { defer (*catcher).catch(&catcher{}); panic(1) }),
		survives(func() { defer recover(); panic(1) }),
		survives(func() { defer func() { defer recover() }(); panic(1) }),
		survives(func() { defer func() { defer helper() }(); panic(1) }),
		survives(func() {
			defer func() {
				for range slices.Values([]int{1}) {
					recover()
				}
			}()
			panic(1)
		}),
	)
}

// Output:
// true false true true true true true false true false false
