// run

package main

import (
	"encoding/csv"
	"fmt"
	"io"
	. "library/sample"
	"strings"
)

func text(most int) string {
	return Text(most, "a", "bc", ",", ",", ",", "\n", "\n", "\r\n", "\r", `"`, `""`, `"q"`, `,"x,y",`, " ", "\t", "#", ";", "é",
		"\u00a0", `\.`, "\xff")
}

func delimiter() rune {
	return Of(',', ',', ',', ',', ',', ',', ';', '\t', ' ', 'é', '#', Of('"', '\n', 0, -1))
}

// An ending fails in place of io.EOF.
type ending struct{}

func (ending) Read([]byte) (int, error) { return 0, ErrBroken }

func main() {
	Check("Reader", 400, func() {
		input := text(14)
		r := csv.NewReader(Of[io.Reader](strings.NewReader(input), io.MultiReader(strings.NewReader(input), ending{})))
		r.Comma, r.Comment, r.FieldsPerRecord = delimiter(), Of(0, '#'), Of(-1, 0, 2)
		r.LazyQuotes, r.TrimLeadingSpace, r.ReuseRecord = OneIn(3), OneIn(3), OneIn(3)
		Note(input, r.Comma, r.Comment, r.LazyQuotes, r.TrimLeadingSpace)
		for range Between(0, 5) {
			record, err := r.Read()
			Note(fmt.Sprintf("%#v", record), err, r.InputOffset())
			for field := range record {
				Note(r.FieldPos(field))
			}
		}
		Note(r.ReadAll())
	})
	Check("Writer", 150, func() {
		w := csv.NewWriter(NewSink())
		w.Comma, w.UseCRLF = delimiter(), OneIn(2)
		Note(w.Write([]string{text(3), text(3), text(3)}[:Between(0, 3)]))
		Note(w.WriteAll([][]string{{text(2)}, {text(4), text(1)}}), w.Error())
	})
}
