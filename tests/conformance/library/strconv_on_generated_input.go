// run

package main

import (
	. "library/sample"
	"math"
	"strconv"
)

func float() float64 {
	return Of(math.Float64frombits(Random.Uint64()), float64(math.Float32frombits(Random.Uint32())),
		float64(Between(0, 99999))/Of(1., 10, 1000, 8, 1024), math.Pow10(Between(-30, 30)), math.Ldexp(1, Between(-1075, 1024)),
		Of(0, math.Copysign(0, -1), math.Inf(-1), math.NaN(), 0.5, 2.5, 9.5, 99.95, 1e23, math.MaxFloat32))
}

func main() {
	Check("floats", 1000, func() {
		value, notation, precision, bits := float(), Of([]byte("beEfggGxXz")...), Of(-1, -1, 0, 1, 2, 5, 13, 17, 30), Of(32, 64)
		text := strconv.FormatFloat(value, notation, precision, bits)
		Note(text, strconv.FormatComplex(complex(1, value), notation, precision, 2*bits))
		Note(strconv.ParseFloat(text, bits))
	})
	Check("powers of two", 1, func() {
		for exponent := -150; exponent <= 128; exponent++ {
			Note(strconv.FormatFloat(math.Ldexp(1, exponent), 'g', -1, 32), math.Ldexp(1, exponent))
		}
	})
	Check("integers", 200, func() {
		value, base := Random.Uint64()>>Between(0, 63), Between(1, 37)
		Note(strconv.Itoa(int(value)), strconv.FormatInt(-int64(value), base), strconv.AppendUint([]byte{0}, value, base))
	})
	Check("numerals", 1000, func() {
		text := Text(5, "0", "1", "9", "12345678", "0x", "0X", "0b", "0o", "_", ".", "e", "E", "p", "-", "+", "f", "inf",
			"Infinity", "nan", "i", "(", ")", "308", "128", "9223372036854775807", "18446744073709551616", " ", "true")
		base, bits := Of(0, 0, 10, 10, 2, 8, 16, 36, 1, 37), Of(0, 8, 16, 32, 64, 64, 65, -1)
		Note(strconv.Atoi(text))
		Note(strconv.ParseInt(text, base, bits))
		Note(strconv.ParseUint(text, base, bits))
		Note(strconv.ParseFloat(text, bits))
		Note(strconv.ParseComplex(text, 2*bits))
		Note(strconv.ParseBool(text))
	})
	Check("literals", 800, func() {
		quote := Of(`"`, `"`, "'", "`")
		text := quote + Text(4, "a", "é", `\`, `\n`, `\x`, `\u`, `\U`, "00", "41", "d800", "0010ffff", `\1`, "7", `"`, "'", "`",
			"\n", "\r", "\xff", "\ufffd", `\'`, `\"`, "\u00a0", "\x7f", "\ufeff") + Of(quote, quote, quote, "")
		Note(strconv.Quote(text), strconv.QuoteToASCII(text), strconv.QuoteToGraphic(text), strconv.CanBackquote(text))
		Note(strconv.Unquote(text))
		Note(strconv.QuotedPrefix(text))
		Note(strconv.UnquoteChar(text[1:], Of[byte](0, '"', '\'')))
	})
	Check("runes", 500, func() {
		r := rune(Between(-1, Of(0xff, 0x3000, 0x20000, 0x120000)))
		Note(strconv.IsPrint(r), strconv.IsGraphic(r), strconv.QuoteRune(r), strconv.QuoteRuneToASCII(r), strconv.QuoteRuneToGraphic(r))
	})
}
