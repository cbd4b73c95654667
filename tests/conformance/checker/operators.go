// errorcheck
// Operands have one type, on which the operator is defined.

package main

type Celsius float64
type Holder struct{ list []int }

func f(c Celsius, x float64, h Holder, g func(), p *int, out chan<- int) {
	_ = c + x    // ERROR "c \+ x \(mismatched types Celsius and float64\)"
	_ = x % 2    // ERROR "operator % not defined on x \(variable of type float64\)"
	_ = !x       // ERROR "operator ! not defined on x \(variable of type float64\)"
	_ = h == h   // ERROR "h == h \(struct containing \[\]int cannot be compared\)"
	_ = g == g   // ERROR "g == g \(func can only be compared to nil\)"
	_ = p < p    // ERROR "p < p \(operator < not defined on pointer\)"
	_ = x == nil // ERROR "x == nil \(mismatched types float64 and untyped nil\)"
	_ = *x       // ERROR "cannot indirect x \(variable of type float64\)"
	_ = &f       // ERROR "cannot take address of f \(value of type func\(c Celsius, x float64, h Holder, g func\(\), p \*int, out chan<- int\)\)"
	_ = <-out    // ERROR "cannot receive from send-only channel chan<- int out .*"
	if 1 << 70 { // ERROR "non-boolean condition in if statement"
	}
}

func main() {}
