// Package strconv converts between basic values and their text.
package strconv

const IntSize = 64

func Itoa(i int) string

func formatInteger(bits uint64, signed bool, base int) string
func appendInteger(dst []byte, bits uint64, signed bool, base int) []byte
func formatFloat(f float64, notation byte, precision, bitSize int) string
func appendFloat(dst []byte, f float64, notation byte, precision, bitSize int) []byte

func checkedBase(base int) int {
	if base < 2 || base > 36 {
		panic("strconv: illegal AppendInt/FormatInt base")
	}
	return base
}

func checkedFloatSize(bitSize int) int {
	if bitSize != 32 && bitSize != 64 {
		panic("strconv: illegal AppendFloat/FormatFloat bitSize")
	}
	return bitSize
}

func FormatBool(b bool) string {
	if b {
		return "true"
	}
	return "false"
}

func FormatInt(i int64, base int) string   { return formatInteger(uint64(i), true, checkedBase(base)) }
func FormatUint(i uint64, base int) string { return formatInteger(i, false, checkedBase(base)) }

func FormatFloat(f float64, fmt byte, prec, bitSize int) string {
	return formatFloat(f, fmt, prec, checkedFloatSize(bitSize))
}

func FormatComplex(c complex128, fmt byte, prec, bitSize int) string {
	if bitSize != 64 && bitSize != 128 {
		panic("invalid bitSize")
	}
	imaginary := formatFloat(imag(c), fmt, prec, bitSize/2)
	if imaginary[0] != '+' && imaginary[0] != '-' {
		imaginary = "+" + imaginary
	}
	return "(" + formatFloat(real(c), fmt, prec, bitSize/2) + imaginary + "i)"
}

func AppendBool(dst []byte, b bool) []byte { return append(dst, FormatBool(b)...) }

func AppendInt(dst []byte, i int64, base int) []byte {
	return appendInteger(dst, uint64(i), true, checkedBase(base))
}

func AppendUint(dst []byte, i uint64, base int) []byte {
	return appendInteger(dst, i, false, checkedBase(base))
}

func AppendFloat(dst []byte, f float64, fmt byte, prec, bitSize int) []byte {
	return appendFloat(dst, f, fmt, prec, checkedFloatSize(bitSize))
}
