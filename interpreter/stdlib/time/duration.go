package time

import (
	"strconv"
	"strings"
)

type Duration int64

const (
	Nanosecond  Duration = 1
	Microsecond          = Nanosecond * 1000
	Millisecond          = Microsecond * 1000
	Second               = Millisecond * 1000
	Minute               = Second * 60
	Hour                 = Minute * 60

	longest      Duration = 1<<63 - 1
	mostNegative Duration = -1 << 63
)

func (d Duration) Nanoseconds() int64  { return int64(d) }
func (d Duration) Microseconds() int64 { return int64(d / Microsecond) }
func (d Duration) Milliseconds() int64 { return int64(d / Millisecond) }
func (d Duration) Seconds() float64    { return d.measuredIn(Second) }
func (d Duration) Minutes() float64    { return d.measuredIn(Minute) }
func (d Duration) Hours() float64      { return d.measuredIn(Hour) }

// measuredIn converts the whole units apart, because a float64 cannot hold every duration.
func (d Duration) measuredIn(unit Duration) float64 {
	return float64(d/unit) + float64(d%unit)/float64(unit)
}

func (d Duration) Abs() Duration {
	if d == mostNegative {
		return longest
	}
	return max(d, -d)
}

func (d Duration) Truncate(m Duration) Duration {
	if m > 0 {
		d -= d % m
	}
	return d
}

// Round takes halves away from zero, and saturates.
func (d Duration) Round(m Duration) Duration {
	inner := d.Truncate(m)
	switch excess := (d - inner).Abs(); {
	case m <= 0 || excess < m-excess:
		return inner
	case d < 0:
		return max(inner, mostNegative+m) - m
	}
	return min(inner, longest-m) + m
}

func (d Duration) String() string {
	sign, size := "", uint64(d)
	if d < 0 {
		sign, size = "-", -size
	}
	switch {
	case size == 0:
		return "0s"
	case size < 1e3:
		return sign + decimal(size, 1) + "ns"
	case size < 1e6:
		return sign + decimal(size, 1e3) + "µs"
	case size < 1e9:
		return sign + decimal(size, 1e6) + "ms"
	}
	minutes, text := size/uint64(Minute), decimal(size%uint64(Minute), 1e9)+"s"
	if minutes > 0 {
		text = decimal(minutes%60, 1) + "m" + text
	}
	if minutes >= 60 {
		text = decimal(minutes/60, 1) + "h" + text
	}
	return sign + text
}

// decimal spells amount/scale exactly, where scale is a power of ten.
func decimal(amount, scale uint64) string {
	whole := strconv.FormatUint(amount/scale, 10)
	if amount%scale == 0 {
		return whole
	}
	return whole + "." + strings.TrimRight(strconv.FormatUint(scale+amount%scale, 10)[1:], "0")
}

// The size of the most negative duration, which no part of a duration's text may exceed.
const largestSize = 1 << 63

func ParseDuration(s string) (Duration, error) {
	rest, negative := strings.CutPrefix(s, "-")
	if !negative {
		rest = strings.TrimPrefix(s, "+")
	}
	if rest == "0" {
		return 0, nil
	}
	var total uint64
	for more := true; more; more = rest != "" {
		size, after, flaw := cutDurationTerm(rest)
		if total += size; flaw == "" && total > largestSize {
			flaw = invalidDuration
		}
		if rest = after; flaw != "" {
			return 0, &parseDurationError{flaw, s}
		}
	}
	switch {
	case negative:
		return -Duration(total), nil
	case total == largestSize:
		return 0, &parseDurationError{invalidDuration, s}
	}
	return Duration(total), nil
}

const invalidDuration = "invalid"

type parseDurationError struct{ flaw, text string }

func (e *parseDurationError) Error() string { return "time: " + e.flaw + " duration " + quote(e.text) }

// cutDurationTerm reads a number and its unit.
func cutDurationTerm(text string) (size uint64, rest, flaw string) {
	whole, rest := cutDigits(text)
	fraction := ""
	if after, found := strings.CutPrefix(rest, "."); found {
		fraction, rest = cutDigits(after)
	}
	count, used := valueOfDigits(whole)
	if whole == "" && fraction == "" || used < len(whole) {
		return 0, "", invalidDuration
	}
	unitName := rest
	if end := strings.IndexAny(rest, ".0123456789"); end >= 0 {
		unitName = rest[:end]
	}
	unit := uint64(unitNamed(unitName))
	switch {
	case unitName == "":
		return 0, "", "missing unit in"
	case unit == 0:
		return 0, "", "unknown unit " + quote(unitName) + " in"
	case count > largestSize/unit:
		return 0, "", invalidDuration
	}
	numerator, used := valueOfDigits(fraction)
	denominator := 1.0
	for range used {
		denominator *= 10
	}
	if size = count*unit + uint64(float64(numerator)*(float64(unit)/denominator)); size > largestSize {
		return 0, "", invalidDuration
	}
	return size, rest[len(unitName):], ""
}

func cutDigits(text string) (digits, rest string) {
	rest = strings.TrimLeft(text, "0123456789")
	return text[:len(text)-len(rest)], rest
}

// valueOfDigits uses as many digits as keep the value within largestSize.
func valueOfDigits(digits string) (value uint64, used int) {
	for ; used < len(digits); used++ {
		digit := uint64(digits[used] - '0')
		if value > (largestSize-digit)/10 {
			break
		}
		value = value*10 + digit
	}
	return value, used
}

func unitNamed(name string) Duration {
	switch name {
	case "ns":
		return Nanosecond
	case "us", "\u00b5s", "\u03bcs":
		return Microsecond
	case "ms":
		return Millisecond
	case "s":
		return Second
	case "m":
		return Minute
	case "h":
		return Hour
	}
	return 0
}
