package big

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const MaxBase = 10 + ('z' - 'a' + 1) + ('Z' - 'A' + 1)

var (
	errNoDigits  = errors.New("number has no digits")
	errSeparator = errors.New("'_' must separate successive digits")
)

// A literal is a number being read. It never looks more than one character ahead, as fmt's scanning requires.
type literal struct {
	source io.RuneScanner
	err    error // the first fault

	digits   []byte
	base     int
	fraction int // how many of the digits follow the point
}

func literalOf(text string) *literal { return &literal{source: strings.NewReader(text)} }

func (l *literal) fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

// peek gives -1 at the end.
func (l *literal) peek() rune {
	next, _, err := l.source.ReadRune()
	if err != nil {
		if err != io.EOF {
			l.fail(err)
		}
		return -1
	}
	l.source.UnreadRune()
	return next
}

func (l *literal) accept(choices string) bool {
	found := strings.ContainsRune(choices, l.peek())
	if found {
		l.source.ReadRune()
	}
	return found
}

func (l *literal) complete() bool { return l.err == nil && l.peek() < 0 }

func (l *literal) readSign() (negative bool) {
	if l.peek() < 0 {
		l.fail(io.EOF)
	}
	return !l.accept("+") && l.accept("-")
}

func digitValue(digit rune, base int) int {
	switch {
	case '0' <= digit && digit <= '9':
		return int(digit - '0')
	case 'A' <= digit && digit <= 'Z' && base > 36:
		return int(digit-'A') + 36
	case 'a' <= digit|0x20 && digit|0x20 <= 'z':
		return int(digit|0x20-'a') + 10
	}
	return MaxBase
}

// readDigits appends a run of digits, and reports whether all its underscores were in their places.
func (l *literal) readDigits(digits []byte, base int, underscores, afterDigit bool) (_ []byte, wellSeparated bool) {
	wellSeparated = true
	for dangling := false; ; l.source.ReadRune() {
		switch next := l.peek(); {
		case digitValue(next, base) < base:
			digits, afterDigit, dangling = append(digits, byte(next)), true, false
		case next == '_' && underscores:
			wellSeparated, afterDigit, dangling = wellSeparated && afterDigit, false, true
		default:
			return digits, wellSeparated && !dangling
		}
	}
}

// readMantissa takes the base from a prefix if it is given as 0.
func (l *literal) readMantissa(base int, mayHavePoint bool) {
	if base != 0 && (base < 2 || base > MaxBase || mayHavePoint && base != 2 && base != 8 && base != 10 && base != 16) {
		panic(fmt.Sprintf("invalid number base %d", base))
	}
	if l.base = base; base == 0 {
		l.base = 10
	}
	prefixed := base == 0 && l.accept("0")
	switch {
	case !prefixed:
	case l.accept("bB"):
		l.base = 2
	case l.accept("oO"):
		l.base = 8
	case l.accept("xX"):
		l.base = 16
	case mayHavePoint:
		l.digits = []byte{'0'}
	default:
		l.digits, l.base = []byte{'0'}, 8
	}
	var wholeIsClean, fractionIsClean = true, true
	l.digits, wholeIsClean = l.readDigits(l.digits, l.base, base == 0, prefixed)
	if whole := len(l.digits); mayHavePoint && l.accept(".") {
		l.digits, fractionIsClean = l.readDigits(l.digits, l.base, base == 0, false)
		l.fraction = len(l.digits) - whole
	}
	if len(l.digits) == 0 {
		l.fail(errNoDigits)
	} else if !wholeIsClean || !fractionIsClean {
		l.fail(errSeparator)
	}
}

func setDigits(z *Int, digits []byte, base int) *Int

func (l *literal) readInt(z *Int, base int) {
	negative := l.readSign()
	if l.err != nil {
		return
	}
	if l.readMantissa(base, false); l.err == nil {
		setDigits(z, l.digits, l.base).withSign(negative)
	}
}

// readReal reads the number ±mantissa × 2^twos × 5^fives.
func (l *literal) readReal(base int) (negative bool, mantissa *Int, twos, fives int) {
	negative = l.readSign()
	if l.readMantissa(base, true); l.err != nil {
		return
	}
	if l.accept("eE") {
		twos = l.readExponent(base == 0)
		fives = twos
	} else if l.accept("pP") {
		twos = l.readExponent(base == 0)
	}
	for factors := l.base; factors%2 == 0; factors /= 2 {
		twos -= l.fraction
	}
	if l.base == 10 {
		fives -= l.fraction
	}
	return negative, setDigits(new(Int), l.digits, l.base), twos, fives
}

func (l *literal) readExponent(underscores bool) int {
	var sign string
	if !l.accept("+") && l.accept("-") {
		sign = "-"
	}
	digits, wellSeparated := l.readDigits(nil, 10, underscores, false)
	exponent, err := strconv.ParseInt(sign+string(digits), 10, 64)
	if len(digits) == 0 {
		l.fail(errNoDigits)
	} else if l.fail(err); !wellSeparated {
		l.fail(errSeparator)
	}
	// Far beyond any valid exponent, and safe to add to.
	return int(min(max(exponent, -1<<40), 1<<40))
}
