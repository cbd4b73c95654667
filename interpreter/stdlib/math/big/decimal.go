package big

import (
	"strconv"
	"strings"
)

// A decimal is 0.digits × 10^point. Zero has no digits.
type decimal struct {
	digits string
	point  int
}

// decimalOf is exactly magnitude × 2^scale.
func decimalOf(magnitude *Int, scale int) decimal {
	whole := integerPower(5, -scale)
	digits := whole.Lsh(whole.Mul(whole, magnitude), uint(max(scale, 0))).String()
	return decimal{strings.TrimRight(digits, "0"), len(digits) + min(scale, 0)}
}

func (d decimal) digit(index int) byte {
	if index >= len(d.digits) {
		return '0'
	}
	return d.digits[index]
}

// span gives the digits between two places, which may lie among the zeros on either side.
func (d decimal) span(from, to int) string {
	within := func(place int) int { return min(max(place, 0), len(d.digits)) }
	return zeros(min(to, 0)-from) + d.digits[within(from):within(to)] + zeros(to-max(from, len(d.digits)))
}

func (d decimal) down(count int) decimal {
	if digits := strings.TrimRight(d.digits[:count], "0"); digits != "" {
		return decimal{digits, d.point}
	}
	return decimal{}
}

func (d decimal) up(count int) decimal {
	digits := strings.TrimRight(d.digits[:count], "9")
	if last := len(digits) - 1; last >= 0 {
		return decimal{digits[:last] + string(rune(digits[last]+1)), d.point}
	}
	return decimal{"1", d.point + 1}
}

// rounded keeps count digits, and breaks a tie to even.
func (d decimal) rounded(count int) decimal {
	if count < 0 || count >= len(d.digits) {
		return d
	}
	if rest := d.digits[count:]; rest > "5" || rest == "5" && count > 0 && d.digits[count-1]%2 == 1 {
		return d.up(count)
	}
	return d.down(count)
}

// shortest keeps only the digits that it takes to stay between two bounds.
func (d decimal) shortest(low, high decimal, boundsIncluded bool) decimal {
	for i := range len(d.digits) {
		own, count := d.digits[i], i+1
		mayFall := own != low.digit(i) || boundsIncluded && count == len(low.digits)
		mayRise := own != high.digit(i) && (boundsIncluded || own+1 < high.digit(i) || count < len(high.digits))
		switch {
		case count == len(d.digits):
		case mayFall && mayRise:
			return d.rounded(count)
		case mayFall:
			return d.down(count)
		case mayRise:
			return d.up(count)
		}
	}
	return d
}

func withPoint(whole, fraction string) string {
	if fraction == "" {
		return whole
	}
	return whole + "." + fraction
}

func (d decimal) fixed(places int) string {
	return withPoint(d.span(min(d.point-1, 0), d.point), d.span(d.point, d.point+places))
}

func (d decimal) scientific(places int, letter byte) string {
	if d.digits == "" {
		d.point = 1
	}
	return withPoint(d.span(0, 1), d.span(1, 1+places)) + exponentText(letter, d.point-1, 2)
}

func exponentText(letter byte, exponent, leastDigits int) string {
	sign, digits := "+", strconv.Itoa(max(exponent, -exponent))
	if exponent < 0 {
		sign = "-"
	}
	return string(rune(letter)) + sign + zeros(leastDigits-len(digits)) + digits
}
