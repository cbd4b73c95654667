package fmt

import (
	"internal/abi"
	"io"
	"math"
	"strconv"
	"strings"
)

const (
	decimalDigits     = "0123456789"
	hexadecimalDigits = decimalDigits + "abcdefABCDEF"
	floatVerbs        = "beEfFgG"
)

func (s *scanner) integer(verb rune, t *abi.Type) uint64 {
	bits, signed := 8*int(t.Size), t.Kind <= abi.Int64
	if verb == 'c' {
		return s.character(bits)
	}
	if !s.startsValue() || verb != 'd' && !s.suits(verb, "boUxX", "integer") {
		return 0
	}
	if verb == 'U' && (s.take() != 'U' || s.take() != '+') {
		s.complain("bad unicode format ")
	}
	if signed && verb != 'U' && s.peek() < '0' {
		s.accept("+-")
	}
	base := s.acceptDigits(verb)
	if s.err != nil {
		return 0
	}

	number := string(s.token)
	if signed {
		value, err := strconv.ParseInt(number, base, 64)
		if rest := value >> (bits - 1); err != nil || rest != 0 && rest != -1 {
			s.refuseInteger(err, "integer")
		}
		return uint64(value)
	}
	value, err := strconv.ParseUint(number, base, 64)
	if err != nil || value>>bits != 0 {
		s.refuseInteger(err, "unsigned integer")
	}
	return value
}

func (s *scanner) refuseInteger(err error, noun string) {
	if err != nil {
		s.fail(err)
	}
	s.complain(noun + " overflow on token " + string(s.token))
}

// acceptDigits returns their base, which for %v is 0: that of a Go literal.
func (s *scanner) acceptDigits(verb rune) (base int) {
	digits, first := hexadecimalDigits, s.peek()
	switch base = 16; verb {
	case 'v':
		if base, digits = 0, decimalDigits+"_"; first == '0' {
			s.acceptPrefixedDigits()
			return base
		}
	case 'd':
		base, digits = 10, decimalDigits
	case 'b':
		base, digits = 2, digits[:2]
	case 'o':
		base, digits = 8, digits[:8]
	}
	before := len(s.token)
	if s.acceptAll(digits); first == endOfInput {
		s.fail(io.EOF)
	} else if len(s.token) == before {
		s.complain("expected integer")
	}
	return base
}

func (s *scanner) acceptPrefixedDigits() {
	s.accept("0")
	switch {
	case s.accept("xX"):
		s.acceptAll(hexadecimalDigits + "_")
	case s.accept("bB"):
		s.acceptAll("01_")
	default:
		s.accept("oO")
		s.acceptAll("01234567_")
	}
}

// Like Go, character leaves room for a sign even in an unsigned type.
func (s *scanner) character(bits int) uint64 {
	next := s.take()
	if next == endOfInput {
		s.fail(io.EOF)
	} else if next>>(bits-1) != 0 {
		s.complain("overflow on character value " + string(next))
	}
	return uint64(next)
}

// Go checks the verb only for the predeclared types.
func (s *scanner) float(verb rune, t *abi.Type) float64 {
	if t.PackagePath == "" && !s.suits(verb, floatVerbs, t.Name) || !s.startsValue() {
		return 0
	}
	return s.convertFloat(s.floatText(), 8*int(t.Size))
}

func (s *scanner) complex(verb rune, partBits int) complex128 {
	if !s.suits(verb, floatVerbs, "complex") || !s.startsValue() {
		return 0
	}
	enclosed := s.accept("(")
	realPart := s.floatText()
	if sign := s.peek(); s.accept("+-") {
		imaginaryPart := string(sign) + s.floatText()
		if s.accept("i") && (!enclosed || s.accept(")")) {
			return complex(s.convertFloat(realPart, partBits), s.convertFloat(imaginaryPart, partBits))
		}
	}
	s.complain("syntax error scanning complex number")
	return 0
}

// floatText takes whatever looks like a float, and leaves the verdict to strconv.
func (s *scanner) floatText() string {
	s.token = s.token[:0]
	if s.acceptLetters("nan") < 3 {
		if s.accept("+-"); s.acceptLetters("inf") < 3 {
			s.acceptFiniteFloat()
		}
	}
	return string(s.token)
}

func (s *scanner) acceptFiniteFloat() {
	digits, exponentMarks := decimalDigits+"_", "eEpP"
	if s.accept("0") && s.accept("xX") {
		digits, exponentMarks = hexadecimalDigits+"_", "pP"
	}
	if s.acceptAll(digits); s.accept(".") {
		s.acceptAll(digits)
	}
	if s.accept(exponentMarks) {
		s.accept("+-")
		s.acceptAll(decimalDigits + "_")
	}
}

func (s *scanner) convertFloat(number string, bits int) float64 {
	value, err := strconv.ParseFloat(number, bits)
	if err != nil {
		return s.convertScaledFloat(number, bits, err)
	}
	return value
}

// convertScaledFloat reads what %b prints, a decimal number times a power of two, which strconv has refused.
func (s *scanner) convertScaledFloat(number string, bits int, refusal error) float64 {
	mantissa, exponent, isScaled := strings.Cut(number, "p")
	if !isScaled || strings.ContainsAny(number, "xX") {
		s.fail(refusal)
		return 0
	}
	value, err := strconv.ParseFloat(mantissa, bits)
	power := 0
	if err == nil {
		power, err = strconv.Atoi(exponent)
	}
	if err != nil {
		err.(*strconv.NumError).Num = number
		s.fail(err)
	}
	return math.Ldexp(value, power)
}
