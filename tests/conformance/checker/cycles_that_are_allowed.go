// compile
// Declarations may mention each other where no size and no value depends on itself.

package main

import "unsafe"

type Handler = func(*Request)
type Request struct{ next []Handler }

type Member struct{ friends Set[*Member] }
type Set[T comparable] map[T]bool

type Vertex[V Vertex[V, E], E Edge[V, E]] interface{ Edges() []E }
type Edge[V Vertex[V, E], E Edge[V, E]] interface{ Ends() (V, V) }

type Header struct{ body *Body }
type Body [unsafe.Sizeof(uintptr(0))]Header

// Neither an interface's method nor an instance's counts as a dependency.
type Plain struct{}
type Generic[T any] struct{}

func (Plain) get() int      { return throughInterface }
func (Generic[T]) get() int { return throughInstance }

var throughInterface int = interface{ get() int }(Plain{}).get()
var throughInstance int = Generic[int]{}.get()

func main() {}
