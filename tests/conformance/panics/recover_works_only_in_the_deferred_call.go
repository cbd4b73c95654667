// A helper, a later defer of the deferred call, and a deferred recover itself see nothing.

package main

import "fmt"

type catcher struct{ name string }

func (c catcher) catch() { fmt.Println(c.name, recover()) }

func main() {
	func() {
		defer catcher{"direct"}.catch()
		defer func() { catcher{"helper"}.catch() }()
		defer func() { defer catcher{"nested"}.catch() }()
		defer recover()
		panic(1)
	}()
	func() {
		var c interface{ catch() } = &struct{ catcher }{catcher{"through wrappers"}}
		method := c.catch
		defer method()
		panic(2)
	}()
	func() {
		defer catcher{"afterwards"}.catch()
		defer func() { defer recover() }()
		panic(3)
	}()
}

// Output:
// nested <nil>
// helper <nil>
// direct 1
// through wrappers 2
// afterwards <nil>
