// errorcheck
// What a range clause may go over, and with how many variables.

package main

func f(x float64, c chan int, out chan<- int, one func(func(int) bool), odd func(func(int))) {
	for range x { // ERROR "cannot range over x \(variable of type float64\)"
	}
	for _, _ = range c { // ERROR "range over c .* permits only one iteration variable"
	}
	for _, _ = range 3 { // ERROR "range over 3 .* permits only one iteration variable"
	}
	for _, _ = range one { // ERROR "range over one \(variable of type func\(func\(int\) bool\)\) permits only one iteration variable"
	}
	for range out { // ERROR "cannot range over out .*: receive from send-only channel chan<- int"
	}
	for range odd { // ERROR "func must be func\(yield func\(...\) bool\): yield func does not return bool"
	}
	var small uint8
	for small = range 300 { // ERROR "cannot use 300 .* as uint8 value in range clause \(overflows\)"
		_ = small
	}
}

func main() {}
