package big

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

func digitsOf(x *Int, base int) string

func (x *Int) Text(base int) string {
	if x == nil {
		return "<nil>"
	}
	if base < 2 || base > MaxBase {
		panic("invalid base")
	}
	return digitsOf(x, base)
}

func (x *Int) String() string                               { return x.Text(10) }
func (x *Int) Append(buf []byte, base int) []byte           { return append(buf, x.Text(base)...) }
func (x *Int) AppendText(b []byte) (text []byte, err error) { return x.Append(b, 10), nil }
func (x *Int) MarshalText() (text []byte, err error)        { return x.AppendText(nil) }

func (x *Int) MarshalJSON() ([]byte, error) {
	if x == nil {
		return []byte("null"), nil
	}
	return x.MarshalText()
}

// verbBase is 0 for a verb that is not for integers.
func verbBase(verb rune) (base int, prefix string) {
	switch verb {
	case 'b':
		return 2, "0b"
	case 'o':
		return 8, "0"
	case 'O':
		return 8, "0o"
	case 'd', 's', 'v':
		return 10, ""
	case 'x', 'X':
		return 16, "0" + string(verb)
	}
	return 0, ""
}

func (x *Int) Format(s fmt.State, ch rune) {
	base, prefix := verbBase(ch)
	if base == 0 {
		fmt.Fprintf(s, "%%!%c(big.Int=%s)", ch, x.String())
		return
	}
	if x == nil {
		io.WriteString(s, "<nil>")
		return
	}
	if ch != 'O' && !s.Flag('#') {
		prefix = ""
	}
	digits := strings.TrimPrefix(x.Text(base), "-")
	if ch == 'X' {
		digits = strings.ToUpper(digits)
	}
	precision, hasPrecision := s.Precision()
	if hasPrecision {
		if precision == 0 && digits == "0" {
			return
		}
		digits = zeros(precision-len(digits)) + digits
	}
	writePadded(s, signFor(s, x.neg)+prefix, digits, s.Flag('0') && !s.Flag('-') && !hasPrecision)
}

func zeros(count int) string { return strings.Repeat("0", max(count, 0)) }

func signFor(s fmt.State, negative bool) string {
	switch {
	case negative:
		return "-"
	case s.Flag('+'):
		return "+"
	case s.Flag(' '):
		return " "
	}
	return ""
}

func writePadded(s fmt.State, lead, digits string, withZeros bool) {
	text := lead + digits
	switch width, hasWidth := s.Width(); {
	case !hasWidth || width <= len(text):
	case withZeros:
		text = lead + zeros(width-len(text)) + digits
	case s.Flag('-'):
		text += strings.Repeat(" ", width-len(text))
	default:
		text = strings.Repeat(" ", width-len(text)) + text
	}
	s.Write([]byte(text))
}

func (z *Int) SetString(s string, base int) (*Int, bool) {
	if base == 10 && s != "" && strings.Trim(s, "0123456789") == "" {
		return setDigits(z, []byte(s), base), true
	}
	number := literalOf(s)
	if number.readInt(z, base); !number.complete() {
		return nil, false
	}
	return z, true
}

func (z *Int) Scan(s fmt.ScanState, ch rune) error {
	s.SkipSpace()
	base, _ := verbBase(ch)
	if base == 0 || ch == 'O' {
		return errors.New("Int.Scan: invalid verb")
	}
	if ch == 's' || ch == 'v' {
		base = 0
	}
	number := literal{source: s}
	number.readInt(z, base)
	return number.err
}

func (z *Int) UnmarshalText(text []byte) error {
	if _, ok := z.SetString(string(text), 0); !ok {
		return fmt.Errorf("math/big: cannot unmarshal %q into a *big.Int", text)
	}
	return nil
}

func (z *Int) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	return z.UnmarshalText(text)
}
