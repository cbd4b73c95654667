// run

package main

import (
	"errors"
	"fmt"
	. "library/sample"
	"math"
	"reflect"
	"unsafe"
)

type (
	Word      string
	Level     int8
	Octet     byte
	Octets    []byte
	Counts    map[string]int
	ByValue   struct{ N int }
	ByPointer struct{ N int }
	Failure   struct{ text string }
	Literal   int
	Custom    int
	Panicky   struct{ cause any }

	Box[T any] struct{ Held T }

	private struct{ Shown, kept ByValue }

	Outer struct {
		private
		Level
		held  any
		Held  any
		Cause error
		_     string
	}
)

func (v ByValue) String() string    { return fmt.Sprint("value ", v.N) }
func (p *ByPointer) String() string { return fmt.Sprint("pointer ", p.N) }
func (f Failure) Error() string     { return f.text }
func (Failure) String() string      { return "Error comes first" }
func (Literal) GoString() string    { return "literál" }
func (p Panicky) String() string    { panic(p.cause) }
func (p Panicky) GoString() string  { panic(p.cause) }

func (Custom) Format(state fmt.State, verb rune) {
	fmt.Fprint(state, fmt.FormatString(state, verb), state.Flag('+'), state.Flag('#'))
}

var fixedAddress = (*int)(unsafe.Pointer(uintptr(0x12345678)))

func number() any {
	return Of[any](0, 1, -1, 65, 1234567, math.MinInt64, uint64(math.MaxUint64), int8(-128), uint8(200), uint16(0x263a),
		'😀', uint32(0xD800), uintptr(255), 0x110000, '\n', Level(5),
		0.0, math.Copysign(0, -1), 1.0, -1.5, 2.5, 1e5, 1e6, 1e21, 1e-7, 123456.789, 99.9999, 5e-324, math.MaxFloat64,
		math.Inf(1), math.Inf(-1), math.NaN(), float32(0.1), 1+2i, complex64(-1.5-0.25i), complex(math.NaN(), math.Inf(-1)))
}

func text() any {
	return Of[any]("", "a", "héllo wörld", "a\"b`c\n", "\xff\xfe", "\u00a0\U0010ffff", Word("w"), []byte(nil), []byte{},
		[]byte("hé\x00"), [3]byte{1, 2, 65}, &[2]byte{3, 4}, Octets{1, 2}, Octets(nil), []Octet{65, 66}, []rune("aé"))
}

func withMethods() any {
	return Of[any](ByValue{1}, &ByValue{2}, ByPointer{3}, &ByPointer{4}, (*ByPointer)(nil), (*ByValue)(nil), Failure{"é!"},
		errors.New("e"), Literal(1), Custom(1), Panicky{"x"}, Panicky{Failure{"y"}}, reflect.Int)
}

func reference() any {
	return Of[any](nil, true, (*int)(nil), fixedAddress, unsafe.Pointer(fixedAddress), (<-chan Word)(nil),
		(func(int, ...string) error)(nil), []int(nil), Counts(nil))
}

// part is never a pointer to a variable, as only an operand's is followed and any other shows its address.
func part() any {
	value := Of(number, text, withMethods, reference)()
	if v := reflect.ValueOf(value); v.Kind() == reflect.Pointer && !v.IsNil() {
		return fixedAddress
	}
	return value
}

func composite() any {
	return Of[any]([]any{part(), part()}, &[1]any{part()}, []error{nil, Failure{"q"}}, [][]byte{{1}, nil}, struct{}{},
		&Counts{"b": 2, "a": 1}, map[int]any{3: part(), -1: nil}, map[float64]bool{math.NaN(): true, 1: false, -1: true},
		map[ByValue]Word{{2}: "x", {1}: "y"}, map[[2]bool]int{{true}: 1, {false, true}: 2}, map[any]int{2: 2, nil: 0, 1: 1},
		Box[any]{part()}, Box[[]Word]{}, &Outer{held: part(), Held: part()})
}

func reflected() any {
	return Of(reflect.ValueOf(part()), reflect.ValueOf(composite()), reflect.ValueOf(&ByPointer{1}).Elem(),
		reflect.ValueOf(Outer{held: part()}).Field(Between(0, 3)))
}

func directive() string {
	return "%" + Text(3, "+", "-", "#", "#", " ", "0") + Of("", "", "1", "7", "30") + Of("", "", "", ".", ".0", ".3", ".20") +
		string(Of([]rune("vvvvvTtbcdoOqxXUeEfFgGs!zé%")...))
}

func main() {
	for _, kind := range []struct {
		name string
		make func() any
	}{{"numbers", number}, {"text", text}, {"methods", withMethods}, {"references", reference},
		{"composites", composite}, {"reflected", reflected}} {
		Check(kind.name, 600, func() {
			format := directive()
			Note(format, fmt.Sprintf(format, kind.make()))
		})
	}
	Check("formats", 1000, func() {
		format := Text(8, "%", "%", "%", "d", "s", "v", "w", "%w", "*", "*", ".", "[1]", "[2]", "[3]", "[0]", "[", "]", "[x]",
			"2", "0", "-", "+", "#", " ", "é", "\xff", "99999999999")
		operands := make([]any, Between(0, 3))
		for i := range operands {
			operands[i] = Of[any](1, 5, -4, "s", nil, uint8(3), 2.5, Failure{"e"}, Failure{"f"}, 10000000, []byte{1})
		}
		err := fmt.Errorf(format, operands...)
		Note(format, fmt.Sprint(operands...), fmt.Sprintf(format, operands...), reflect.TypeOf(err), err, errors.Unwrap(err))
		if many, ok := err.(interface{ Unwrap() []error }); ok {
			Note(many.Unwrap())
		}
		Note(string(fmt.Appendf([]byte("start"), format, operands...)))
		Note(fmt.Fprintln(NewSink(), operands...))
	})
}
