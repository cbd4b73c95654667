package csv

import (
	"bufio"
	"io"
)

type Writer struct {
	Comma   rune
	UseCRLF bool

	out  *bufio.Writer
	line []byte
}

func NewWriter(w io.Writer) *Writer { return &Writer{Comma: ',', out: bufio.NewWriter(w)} }

func appendRecord(line []byte, record []string, comma rune, useCRLF bool) []byte

func (w *Writer) Write(record []string) error {
	if !canDelimit(w.Comma) {
		return errDelimiter
	}
	w.line = appendRecord(w.line[:0], record, w.Comma, w.UseCRLF)
	_, err := w.out.Write(w.line)
	return err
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
