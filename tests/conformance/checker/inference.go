// errorcheck
// What inference says when it fails.

package main

type Stringer interface{ String() string }

func zero[T any]() (t T)           { return }
func same[T any](a, b T)           {}
func first[S ~[]E, E any](s S) E   { return s[0] }
func apply[A, B any](A, func(A) B) {}
func show[T Stringer](T)           {}

func f(n int, text string, x any) {
	var _ int = zero()                      // ERROR "in call to zero, cannot infer T"
	same(nil, nil)                          // ERROR "in call to same, cannot infer T"
	same(n, text)                           // ERROR "in call to same, type string of text does not match inferred type int for T"
	same(1, "a")                            // ERROR "in call to same, mismatched types untyped int and untyped string \(cannot infer T\)"
	same(n, 1.5)                            // ERROR "cannot use 1.5 .* as int value in argument to same \(truncated\)"
	first(n)                                // ERROR "in call to first, S \(type int\) does not satisfy ~\[\]E"
	apply(n, func(string) int { return 0 }) // ERROR "in call to apply, type func\(string\) int of func\(string\) int \{…\} does not match inferred type func\(int\) B for func\(A\) B"
	show(x)                                 // ERROR "in call to show, T \(type any\) does not satisfy Stringer \(missing method String\)"
	var _ func(int, string) = same          // ERROR "inferred type func\(a int, b int\) for func\(a T, b T\) does not match type func\(int, string\) of _"
	_ = same[int, int]                      // ERROR "got 2 type arguments but want 1"
}

func main() {}
