// errorcheck
// The two sides of an assignment agree in number and type.

package main

func pair() (int, string) { return 0, "" }

func f(text string, x any) (result int) {
	var a, b int
	a, b = 1      // ERROR "assignment mismatch: 2 variables but 1 value"
	a = pair()    // ERROR "assignment mismatch: 1 variable but pair returns 2 values"
	a, b = pair() // ERROR "cannot use pair\(\) \(value of type string\) as int value in assignment"
	a = x         // ERROR "cannot use x .* as int value in assignment: need type assertion"
	a = nil       // ERROR "cannot use nil as int value in assignment"
	_ = nil       // ERROR "use of untyped nil in assignment to _ identifier"
	text[0] = 'a' // ERROR "cannot assign to text\[0\] \(neither addressable nor a map index expression\)"
	text++        // ERROR "text\+\+ \(non-numeric type string\)"
	a += text     // ERROR "a \+= text \(mismatched types int and string\)"
	_, _ = a, b
	if result := 1; result > 0 {
		return // ERROR "result parameter result not in scope at return"
	}
	return 1, 2 // ERROR "too many return values"
}

func main() {}
