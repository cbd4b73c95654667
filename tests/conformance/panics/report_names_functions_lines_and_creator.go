// fails 2 "(?s)nil pointer dereference\n\[signal SIGSEGV.*\[running\]:\nmain\.\(\*node\)\.last\(.*\.go:8.*main\.walk\[\.\.\.\]\(.*\.go:10.*main\.main\.func1\(\).*\.go:14.*created by main\.main in goroutine 1\n.*\.go:13"
// A panic in any goroutine ends the program.

package main

type node struct{ next *node }

func (n *node) last() *node { return n.next.next }

func walk[T any](n *node) { println(n.last()) }

func main() {
	go func() {
		walk[int](&node{})
	}()
	select {}
}
