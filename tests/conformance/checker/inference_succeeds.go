// run
// The type arguments that inference arrives at.

package main

import "fmt"

type IDs []int
type Box[T any] struct{ value T }
type Getter[T any] interface{ Get() T }
type Set[K comparable] = map[K]bool
type Counter int

// A constraint may mention the type that it constrains.
type Adder[A Adder[A]] interface{ Add(A) A }

func (b Box[T]) Get() T                 { return b.value }
func (c Counter) Add(d Counter) Counter { return c + d }
func (c *Counter) Reset()               {}

func name[T any]() string { return fmt.Sprintf("%T", new(T))[1:] }

func common[T any](...T) string        { return name[T]() }
func element[S ~[]E, E any](S) string  { return name[S]() + " " + name[E]() }
func contents[T any](Getter[T]) string { return name[T]() }
func key[K comparable](Set[K]) string  { return name[K]() }
func target[T any, P interface {
	*T
	Reset()
}](P) string                                           { return name[T]() }
func twice[A Adder[A]](a A) A                          { return a.Add(a) }
func identity[T any](t T) T                            { return t }
func compose[A, B, C any](func(A) B, func(B) C) string { return name[func(A, B) C]() }

func swap[A, B any](a A, b B, again bool) string {
	if again {
		return swap(b, a, false)
	}
	return name[A]()
}

func main() {
	fmt.Println(common(1, 'a'), common(1, 2.5, 'a'), common(1, int8(2)))
	fmt.Println(common([]int{}, IDs{}), common(make(chan int), make(<-chan int)))
	fmt.Println(element(IDs{}), element[[]any](nil))
	fmt.Println(contents(Box[string]{}), key(map[bool]bool{}), target(new(Counter)))
	fmt.Println(compose(identity, func(string) int { return 0 }))
	fmt.Println(twice(Counter(2)), swap(1, "", true))
	var assigned func(float64) float64 = identity
	fmt.Println(assigned(1.5))
}
