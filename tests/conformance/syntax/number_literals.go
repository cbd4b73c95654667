// errorcheck

package p

const (
	_ = 0x // ERROR "hexadecimal literal has no digits"
	_ = 08 // ERROR "invalid digit '8' in octal literal"
	_ = 0b12 // ERROR "invalid digit '2' in binary literal"
	_ = 1e // ERROR "exponent has no digits"
	_ = 1__0 // ERROR "'_' must separate successive digits"
	_ = 1_ // ERROR "'_' must separate successive digits"
	_ = 0x1.8 // ERROR "hexadecimal mantissa requires a 'p' exponent"
	_ = 1p2 // ERROR "'p' exponent requires hexadecimal mantissa"
	_ = 0o1.2 // ERROR "invalid radix point in octal literal"
	_ = 0b1e1 // ERROR "'e' exponent requires decimal mantissa"
)
