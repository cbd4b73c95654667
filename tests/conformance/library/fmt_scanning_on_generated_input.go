// run

package main

import (
	"bufio"
	"fmt"
	"io"
	. "library/sample"
	"reflect"
	"strings"
)

type (
	Level   int16
	Word    string
	Ratio   float32
	Letters string
	Pair    struct{ first, second int }
)

func (l *Letters) Scan(state fmt.ScanState, verb rune) error {
	token, err := state.Token(verb != 'x', func(r rune) bool { return r >= 'a' })
	width, limited := state.Width()
	*l = Letters(fmt.Sprint(string(token), string(verb), width, limited))
	return err
}

func (p *Pair) Scan(state fmt.ScanState, _ rune) error {
	_, err := fmt.Fscan(state, &p.first, &p.second)
	return err
}

// scan tries one of the six ways to scan the input into the variables.
func scan(input, format string, variables []any) {
	reader := Of[io.Reader](strings.NewReader(input), struct{ io.Reader }{strings.NewReader(input)}, primed(input), primed(input))
	Note(input, format)
	Note(Of(
		func() (int, error) { return fmt.Sscan(input, variables...) },
		func() (int, error) { return fmt.Sscanln(input, variables...) },
		func() (int, error) { return fmt.Sscanf(input, format, variables...) },
		func() (int, error) { return fmt.Fscan(reader, variables...) },
		func() (int, error) { return fmt.Fscanln(reader, variables...) },
		func() (int, error) { return fmt.Fscanf(reader, format, variables...) },
	)())
	for _, variable := range variables {
		Note(fmt.Sprintf("%T %#v", variable, reflect.ValueOf(variable).Elem()))
	}
	Note(io.ReadAll(reader))
}

// primed holds the start of the input already, as a reader does after its first use.
func primed(input string) io.Reader {
	reader := bufio.NewReaderSize(strings.NewReader(input), Of(16, 100))
	reader.Peek(1)
	return reader
}

func main() {
	Check("anything", 1200, func() {
		format, variables := "", make([]any, Of(0, 1, 1, 1, 2, 2, 3))
		for i := range variables {
			variables[i] = Of[any](new(int), new(int), new(int8), new(uint), new(uint8), new(rune), new(Level), new(string),
				new(Word), new([]byte), new(float64), new(Ratio), new(complex128), new(bool), new(Letters), new(Pair), new([]int))
			format += Of("", "", " ", " ", "\n", ",", "%%", " \n ", "é") + "%" + Of("", "", "", "1", "2", "5") +
				string(Of([]rune("vvvvddscxqftboUgXe")...))
		}
		scan(Text(7, "1", "12", "0", "300", "-", "+", " ", " ", " ", " ", "\n", "\r\n", "a", "ff", "é", "\xff", "0x", "0b", "_",
			".", "e", "p", "true", "F", "nan", "inf", "(", ")", "i", `"`, "`", `\`, "%", ",", "U+", "\u2003", "1+2i", `"q"`,
			"99999999999999999999"), format+Of("", "", "", "", "\n", " ", "%", "a", "%%", "%5"), variables)
	})
	Check("nearly well-formed", 1200, func() {
		input, format, variables := "", "", make([]any, Between(1, 3))
		for i := range variables {
			field := Of([]struct {
				variable   any
				text, verb string
			}{
				{Of[any](new(int), new(int8), new(uint16)), Of("0", "7", "-12", "+5", "010", "300"), Of("%d", "%v")},
				{new(float64), Of("1", "-2.5", ".5e3", "1e-2"), Of("%f", "%g", "%v")},
				{new(string), Of("word", "a,b"), Of("%s", "%v")},
			}...)
			separator := Of(" ", " ", " ", " ", ",", ": ", "x", "\n")
			if i == len(variables)-1 {
				separator = Of("", "\n", "\n", " ")
			}
			variables[i], input, format = field.variable, input+field.text+separator, format+field.verb+separator
		}
		if OneIn(2) {
			input = Damage(input, "", " ", "\t", "\r", "\n", "_", "E", "x", "0", "-", "é", "\u2003")
		}
		scan(input+Of("", "9 more"), format, variables)
	})
	Check("operands", 10, func() { Note(fmt.Sscan("1", Of[any](1, nil, (*int)(nil)))) })
}
