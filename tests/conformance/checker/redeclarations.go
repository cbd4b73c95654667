// errorcheck
// A block declares a name once, and := needs a new one.

package main

import "os" // ERROR `"os" imported and not used`

var twice int

func twice() {} // ERROR "twice redeclared in this block"

var os = 1   // ERROR `os already declared through import of package os \("os"\)`
var init = 2 // ERROR "cannot declare init - must be func"

type T struct {
	field int
	field string // ERROR "field redeclared"
	both  int
}

func (T) method()  {}
func (*T) method() {} // ERROR "method T.method already declared"
func (T) both()    {} // ERROR "field and method with the same name both"

type I interface {
	m()
	m() // ERROR "duplicate method m"
}

func f(a, a int) { // ERROR "a redeclared in this block"
	a := 1       // ERROR "no new variables on left side of :="
	b, b := 1, 2 // ERROR "b repeated on left side of :="
	_ = b
}

func main() {}
