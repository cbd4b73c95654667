package csv

import (
	"bufio"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

type Writer struct {
	Comma   rune
	UseCRLF bool

	out  *bufio.Writer
	line []byte
}

func NewWriter(w io.Writer) *Writer { return &Writer{Comma: ',', out: bufio.NewWriter(w)} }

func (w *Writer) Write(record []string) error {
	if !canDelimit(w.Comma) {
		return errDelimiter
	}
	separator := string(w.Comma)
	special := separator + "\"\r\n"
	line := w.line[:0]
	for index, field := range record {
		if index > 0 {
			line = append(line, separator...)
		}
		// PostgreSQL takes a bare \. for the end of the data.
		if strings.ContainsAny(field, special) || startsWithSpace(field) || field == `\.` {
			field = w.quote(field)
		}
		line = append(line, field...)
	}
	if w.UseCRLF {
		line = append(line, '\r')
	}
	w.line = append(line, '\n')
	_, err := w.out.Write(w.line)
	return err
}

func startsWithSpace(field string) bool {
	if field == "" || field[0] > ' ' && field[0] < utf8.RuneSelf {
		return false
	}
	first, _ := utf8.DecodeRuneInString(field)
	return unicode.IsSpace(first)
}

func (w *Writer) quote(field string) string {
	if w.UseCRLF {
		field = strings.ReplaceAll(strings.ReplaceAll(field, "\r", ""), "\n", "\r\n")
	}
	return `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
}

func (w *Writer) WriteAll(records [][]string) (err error) {
	for ; len(records) > 0; records = records[1:] {
		if err = w.Write(records[0]); err != nil {
			return err
		}
	}
	return w.out.Flush()
}

func (w *Writer) Flush() { w.out.Flush() }

// Error relies on a bufio.Writer repeating its first failure.
func (w *Writer) Error() error {
	_, err := w.out.WriteString("")
	return err
}
