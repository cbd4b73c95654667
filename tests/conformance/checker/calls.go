// errorcheck
// Arguments match parameters, and only some results may be dropped.

package main

func none()                   {}
func pair() (int, int)        { return 0, 0 }
func variadic(int, ...string) {}

func f(n int, words []string) {
	none(1)                    // ERROR "too many arguments in call to none"
	variadic()                 // ERROR "not enough arguments in call to variadic"
	variadic(1, words)         // ERROR "cannot use words .* as string value in argument to variadic"
	variadic(1, "a", words...) // ERROR "too many arguments in call to variadic"
	variadic(pair())           // ERROR "cannot use pair\(\) .* as string value in argument to variadic"
	none(words...)             // ERROR "cannot use ... in call to non-variadic none"
	_ = none()                 // ERROR "none\(\) \(no value\) used as value"
	_ = pair() + 1             // ERROR "multiple-value pair\(\) .* in single-value context"
	n()                        // ERROR "cannot call n \(variable of type int\): int is not a function"
	len(words)                 // ERROR "len\(words\) \(value of type int\) is not used"
	n + 1                      // ERROR "n \+ 1 \(value of type int\) is not used"
	defer int(n)               // ERROR "defer requires function call, not conversion int\(n\) .*"
	go append(words, "")       // ERROR `go discards result of append\(words, ""\) \(value of type \[\]string\)`
}

func main() {}
