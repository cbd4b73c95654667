package big

import (
	"errors"
	"fmt"
	"strings"
)

func (x *Float) String() string { return x.Text('g', 10) }

func (x *Float) Append(buf []byte, fmt byte, prec int) []byte {
	return append(buf, x.Text(fmt, prec)...)
}

func (x *Float) MarshalText() (text []byte, err error) { return x.AppendText(nil) }

func (x *Float) AppendText(b []byte) ([]byte, error) {
	if x == nil {
		return append(b, "<nil>"...), nil
	}
	return x.Append(b, 'g', -1), nil
}

func (x *Float) Text(format byte, prec int) string {
	switch text := x.magnitudeText(format, prec); {
	case text == "":
		return string([]byte{'%', format})
	case x.neg:
		return "-" + text
	case x.form == infinite:
		return "+" + text
	default:
		return text
	}
}

// magnitudeText is empty for an unknown format.
func (x *Float) magnitudeText(format byte, prec int) string {
	switch {
	case x.form == infinite:
		return "Inf"
	case strings.IndexByte("eEfgG", format) >= 0:
		return x.decimalText(format, prec)
	case format == 'x':
		return x.hexadecimalText(prec)
	case format != 'b' && format != 'p':
		return ""
	case x.form == zero:
		return "0"
	case format == 'b':
		scale := x.exponent() - int(x.prec)
		return x.inUnits(scale).String() + exponentText('p', scale, 1)
	}
	return "0x." + x.inUnits(x.scale-(-x.odd.BitLen()&3)).Text(16) + exponentText('p', x.exponent(), 1)
}

func (x *Float) hexadecimalText(places int) string {
	if x.form == zero {
		return withPoint("0x0", zeros(places)) + "p+00"
	}
	if places < 0 {
		places = (x.odd.BitLen() + 2) / 4
	}
	rounded := new(Float).SetPrec(uint(1 + 4*places)).SetMode(x.mode).Set(x)
	digits := rounded.inUnits(rounded.exponent() - int(rounded.prec)).Text(16)
	return withPoint("0x1", digits[1:]) + exponentText('p', rounded.exponent()-1, 2)
}

// decimal gives all the digits, or the fewest that tell x from its neighbours at its precision.
func (x *Float) decimal(fewest bool) decimal {
	if x.form == zero {
		return decimal{}
	}
	exact := decimalOf(&x.odd, x.scale)
	if !fewest {
		return exact
	}
	halfStep := x.exponent() - int(x.prec) - 1
	middle := x.inUnits(halfStep)
	bound := func(side int64) decimal { return decimalOf(new(Int).Add(middle, NewInt(side)), halfStep) }
	return exact.shortest(bound(-1), bound(+1), middle.Bit(1) == 0)
}

func (x *Float) decimalText(format byte, prec int) string {
	d, fewest := x.decimal(prec < 0), prec < 0
	if format == 'g' || format == 'G' {
		longestWhole := 6
		if !fewest {
			longestWhole = max(prec, 1)
			d = d.rounded(longestWhole)
		}
		if format, fewest = format-'g'+'e', true; d.point >= -3 && d.point <= longestWhole {
			format = 'f'
		}
	}
	switch {
	case format == 'f' && fewest:
		return d.fixed(max(len(d.digits)-d.point, 0))
	case format == 'f':
		return d.rounded(d.point + prec).fixed(prec)
	case fewest:
		return d.scientific(max(len(d.digits)-1, 0), format)
	}
	return d.rounded(1+prec).scientific(prec, format)
}

func (x *Float) Format(s fmt.State, format rune) {
	prec, hasPrecision := s.Precision()
	if !hasPrecision {
		prec = 6
	}
	switch format {
	case 'e', 'E', 'f', 'b', 'p', 'x':
	case 'F':
		format = 'f'
	case 'g', 'G', 'v':
		if !hasPrecision {
			prec = -1
		}
		if format == 'v' {
			format = 'g'
		}
	default:
		fmt.Fprintf(s, "%%!%c(*big.Float=%s)", format, x.String())
		return
	}
	sign := signFor(s, x.neg)
	if x.form == infinite && !x.neg {
		if sign = "+"; s.Flag(' ') {
			sign = " "
		}
	}
	writePadded(s, sign, x.magnitudeText(byte(format), prec), s.Flag('0') && x.form != infinite)
}

func ParseFloat(s string, base int, prec uint, mode RoundingMode) (f *Float, b int, err error) {
	return new(Float).SetPrec(prec).SetMode(mode).Parse(s, base)
}

func (z *Float) Parse(s string, base int) (f *Float, b int, err error) {
	switch s {
	case "Inf", "inf", "+Inf", "+inf", "-Inf", "-inf":
		return z.SetInf(s[0] == '-'), 0, nil
	}
	number := literalOf(s)
	if z.read(number, base); number.err != nil {
		if s == "" {
			return nil, 0, number.err
		}
		return nil, number.base, number.err
	}
	if rest := number.source.(*strings.Reader).Len(); rest > 0 {
		err = fmt.Errorf("expected end of string, found %q", s[len(s)-rest])
	}
	return z, number.base, err
}

func (z *Float) read(number *literal, base int) {
	negative, mantissa, twos, fives := number.readReal(base)
	if z.form, z.neg = zero, negative; number.err != nil {
		return
	}
	if exponent := twos + mantissa.BitLen(); mantissa.Sign() != 0 && (exponent < MinExp || exponent > MaxExp) {
		number.fail(errors.New("exponent overflow"))
		return
	}
	exact := new(Float).SetPrec(MaxPrec).setRounded(negative, *mantissa, twos)
	switch z.defaultPrec(64); {
	case fives == 0 || exact.form == zero:
		z.Set(exact)
	case fives > 0:
		z.Mul(exact, powerOfFive(fives, z.Prec()+64))
	default:
		z.Quo(exact, powerOfFive(-fives, z.Prec()+64))
	}
}

// powerOfFive is rounded, because the exact power of a short literal can have billions of bits. It starts from the
// largest power that fits a word, as Go's does, so that the two round alike.
func powerOfFive(exponent int, prec uint) *Float {
	start := min(exponent, 27)
	z, square := new(Float).SetPrec(prec).SetInt(integerPower(5, start)), new(Float).SetPrec(prec+64).SetInt64(5)
	for exponent -= start; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			z.Mul(z, square)
		}
		square.Mul(square, square)
	}
	return z
}

func (z *Float) SetString(s string) (*Float, bool) {
	if _, _, err := z.Parse(s, 0); err != nil {
		return nil, false
	}
	return z, true
}

func (z *Float) Scan(s fmt.ScanState, ch rune) error {
	s.SkipSpace()
	number := literal{source: s}
	z.read(&number, 0)
	return number.err
}

func (z *Float) UnmarshalText(text []byte) error {
	if _, _, err := z.Parse(string(text), 0); err != nil {
		return fmt.Errorf("math/big: cannot unmarshal %q into a *big.Float (%v)", text, err)
	}
	return nil
}
