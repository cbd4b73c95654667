// errorcheck
// A jump needs a target that it may reach.

package main

func f() {
	break        // ERROR "break is not in a loop, switch, or select"
	continue     // ERROR "continue is not in a loop"
	goto nowhere // ERROR "label nowhere not defined"
	goto inside  // ERROR "goto inside jumps into block"
	{
	inside:
	}
	goto after // ERROR "goto after jumps over declaration of x"
	x := 1
	_ = x
after:
	switch {
	default:
		continue after // ERROR "invalid continue label after"
	}
	for {
		func() { break }() // ERROR "break is not in a loop, switch, or select"
	}
}

func main() {}
