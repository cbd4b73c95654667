package main

import "fmt"

type stack[T any] struct{ items []T }

func (s *stack[T]) push(v ...T) *stack[T] { s.items = append(s.items, v...); return s }
func (s stack[E]) String() string         { return fmt.Sprintf("%T%v", *new(E), s.items) }
func (s *stack[T]) all(yield func(int, T) bool) {
	for i, v := range s.items {
		if !yield(i, v) {
			return
		}
	}
}

type named[T any] struct {
	stack[T]
	name string
}
type set[T comparable] = map[T]struct{}
type tree[T interface{ less(T) bool }] struct {
	left *tree[T]
	v    T
}
type age int

func (a age) less(b age) bool { return a < b }
func (t *tree[T]) least() T {
	if t.left != nil && t.left.least().less(t.v) {
		return t.left.least()
	}
	return t.v
}

func apply[T, R any](f func(T) R, v T) R { return f(v) }
func identity[T any](v T) T              { return v }

func main() {
	n := named[int8]{}
	push := n.push
	(*named[int8]).push(&n, -1)
	push(-2).push(-3)
	seen := set[int8]{}
	for _, v := range n.all {
		seen[v] = struct{}{}
	}
	var f func(string) string = identity
	fmt.Println(n, seen, (&tree[age]{&tree[age]{v: 1}, 2}).least(), apply(identity, 1.5), f("f"), apply(stack[bool].String, stack[bool]{}))
}

// Output:
// int8[-1 -2 -3] map[-3:{} -2:{} -1:{}] 1 1.5 f bool[]
