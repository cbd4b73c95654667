// errorcheck
// Methods belong to the package's own defined types, other than pointers and interfaces.

package main

import "time"

type Pointer *int
type Interface interface{}
type List[T any] []T
type Ints = List[int]

func (int) a()           {} // ERROR "cannot define new methods on non-local type int"
func (time.Duration) b() {} // ERROR "cannot define new methods on non-local type time.Duration"
func ([]int) c()         {} // ERROR "invalid receiver type \[\]int"
func (Pointer) d()       {} // ERROR "invalid receiver type Pointer \(pointer or interface type\)"
func (Interface) e()     {} // ERROR "invalid receiver type Interface \(pointer or interface type\)"
func (List) f()          {} // ERROR "cannot use generic type List\[T any\] without instantiation"
func (List[K, V]) g()    {} // ERROR "receiver declares 2 type parameters, but receiver base type declares 1"
func (Ints) h()          {} // ERROR "cannot define new methods on instantiated type List\[int\]"

func main() {}
