// errorcheck
// Each built-in function takes its own kinds of argument.

package main

func f(n int, list []int, in <-chan int) {
	_ = len(n)            // ERROR "n \(variable of type int\) for built-in len"
	_ = len[list]         // ERROR "cannot index len \(built-in\)"
	_ = len               // ERROR "len \(built-in\) must be called"
	_ = append(n, 1)      // ERROR "invalid append: argument must be a slice; have n .*"
	_ = append(list, "a") // ERROR `cannot use "a" .* as int value in argument to append`
	copy(list, "text")    // ERROR `invalid copy: arguments list .* and "text" .* have different element types int and byte`
	close(in)             // ERROR "cannot close receive-only channel in \(variable of type <-chan int\)"
	clear(n)              // ERROR "cannot clear n .*: argument must be \(or constrained by\) map or slice"
	_ = make(int)         // ERROR "cannot make int: type must be slice, map, or channel"
	_ = make([]int)       // ERROR "make\(\[\]int\) expects 2 or 3 arguments; found 1"
	_ = make([]int, 2, 1) // ERROR "length and capacity swapped"
	_ = make([]int, -1)   // ERROR "index -1 \(constant of type int\) must not be negative"
	_ = min(n, "a")       // ERROR `mismatched types int \(previous argument\) and untyped string \(type of "a"\)`
	_ = max(list)         // ERROR "list \(variable of type \[\]int\) cannot be ordered"
	_ = complex(n, n)     // ERROR "arguments have type int, expected floating-point"
	_ = new(nil)          // ERROR "use of untyped nil in argument to new"
	var _ *int = new(1.5) // ERROR "cannot use new\(1.5\) .* as \*int value in variable declaration"
}

func main() {}
