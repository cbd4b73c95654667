package strconv

import "errors"

var (
	ErrRange  = errors.New("value out of range")
	ErrSyntax = errors.New("invalid syntax")
)

type NumError struct {
	Func string
	Num  string
	Err  error
}

func (e *NumError) Error() string {
	return "strconv." + e.Func + ": parsing " + Quote(e.Num) + ": " + e.Err.Error()
}

func (e *NumError) Unwrap() error { return e.Err }

// verdict mirrors Verdict in number_parsing.h.
type verdict uint8

const (
	accepted verdict = iota
	malformed
	outOfRange
	badBase
	badBitSize
)

func parseInt(s string, base, bitSize int) (int64, verdict)
func parseUint(s string, base, bitSize int) (uint64, verdict)
func parseFloat(s string, bitSize int) (float64, verdict)
func parseComplex(s string, bitSize int) (complex128, verdict)

func (v verdict) explain(function, input string, base, bitSize int) error {
	cause := ErrSyntax
	switch v {
	case outOfRange:
		cause = ErrRange
	case badBase:
		cause = errors.New("invalid base " + Itoa(base))
	case badBitSize:
		cause = errors.New("invalid bit size " + Itoa(bitSize))
	}
	return &NumError{function, input, cause}
}

func ParseBool(str string) (bool, error) {
	switch str {
	case "true", "True", "TRUE", "t", "T", "1":
		return true, nil
	case "false", "False", "FALSE", "f", "F", "0":
		return false, nil
	}
	return false, &NumError{"ParseBool", str, ErrSyntax}
}

func Atoi(s string) (int, error) {
	value, result := parseInt(s, 10, IntSize)
	if result != accepted {
		return int(value), result.explain("Atoi", s, 10, IntSize)
	}
	return int(value), nil
}

func ParseInt(s string, base int, bitSize int) (i int64, err error) {
	value, result := parseInt(s, base, bitSize)
	if result != accepted {
		return value, result.explain("ParseInt", s, base, bitSize)
	}
	return value, nil
}

func ParseUint(s string, base int, bitSize int) (uint64, error) {
	value, result := parseUint(s, base, bitSize)
	if result != accepted {
		return value, result.explain("ParseUint", s, base, bitSize)
	}
	return value, nil
}

func ParseFloat(s string, bitSize int) (float64, error) {
	value, result := parseFloat(s, bitSize)
	if result != accepted {
		return value, result.explain("ParseFloat", s, 0, bitSize)
	}
	return value, nil
}

func ParseComplex(s string, bitSize int) (complex128, error) {
	value, result := parseComplex(s, bitSize)
	if result != accepted {
		return value, result.explain("ParseComplex", s, 0, bitSize)
	}
	return value, nil
}
