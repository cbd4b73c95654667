package csv

import (
	"bufio"
	"io"
	"strings"
)

// reader.cpp has the same three types.

type position struct{ line, column int }

// A draft is a record that is being read.
type draft struct {
	separator                            string
	lazyQuotes, trimsSpace, insideQuotes bool

	fields     []string
	starts     []position
	unfinished []byte // of a quoted field
}

type outcome int

const (
	complete outcome = iota
	insideQuotes
	bareQuote
	strayQuote
)

// cutLine adds the fields of a line, up to the column of any flaw or unclosed text.
func cutLine(d *draft, line string, lineNumber int) (result outcome, column int)

type Reader struct {
	Comma            rune
	Comment          rune
	FieldsPerRecord  int
	LazyQuotes       bool
	TrimLeadingSpace bool
	ReuseRecord      bool
	TrailingComma    bool

	source *bufio.Reader
	offset int64

	line       string // without its ending
	lineNumber int
	hasEnding  bool
	failure    error // of the source, on this line

	checkedComma, checkedComment rune

	draft  draft
	reused []string
}

func NewReader(r io.Reader) *Reader { return &Reader{Comma: ',', source: bufio.NewReader(r)} }

func (r *Reader) InputOffset() int64 { return r.offset }

func (r *Reader) FieldPos(field int) (line, column int) {
	if field < 0 || field >= len(r.draft.fields) {
		panic("out of range index passed to FieldPos")
	}
	return r.draft.starts[field].line, r.draft.starts[field].column
}

func (r *Reader) Read() (record []string, err error) {
	if !r.ReuseRecord {
		return r.readInto(nil)
	}
	r.reused, err = r.readInto(r.reused[:0])
	return r.reused, err
}

func (r *Reader) ReadAll() (records [][]string, err error) {
	record, err := r.readInto(nil)
	for ; err == nil; record, err = r.readInto(nil) {
		records = append(records, record)
	}
	if err != io.EOF {
		return nil, err
	}
	return records, nil
}

func (r *Reader) readInto(record []string) ([]string, error) {
	if r.Comma != r.checkedComma || r.Comment != r.checkedComment || r.draft.separator == "" {
		if r.Comma == r.Comment || !canDelimit(r.Comma) || r.Comment != 0 && !canDelimit(r.Comment) {
			return nil, errDelimiter
		}
		r.checkedComma, r.checkedComment, r.draft.separator = r.Comma, r.Comment, string(r.Comma)
	}
	if !r.findRecord() {
		return nil, io.EOF
	}
	first := r.lineNumber
	err := r.readFields()
	count := len(r.draft.fields)
	if r.FieldsPerRecord == 0 {
		r.FieldsPerRecord = count
	} else if count != r.FieldsPerRecord && r.FieldsPerRecord > 0 && err == nil {
		err = &ParseError{first, first, 1, ErrFieldCount}
	}
	return append(record, r.draft.fields...), err
}

// findRecord passes over comments and empty lines.
func (r *Reader) findRecord() bool {
	for r.nextLine() {
		if r.Comment != 0 && strings.HasPrefix(r.line, string(r.Comment)) {
			r.line = ""
		}
		if r.line != "" || r.failure != nil {
			return true
		}
	}
	return false
}

// nextLine leaves the last line in place at the end of the input. A carriage return there counts for nothing.
func (r *Reader) nextLine() bool {
	line, err := r.source.ReadString('\n')
	size := len(line)
	r.offset += int64(size)
	if err == nil {
		size--
	}
	if size > 0 && line[size-1] == '\r' && (err == nil || err == io.EOF) {
		size--
	}
	if r.failure = err; err == io.EOF {
		if r.failure = nil; size == 0 {
			return false
		}
	}
	r.line, r.hasEnding = line[:size], err == nil
	r.lineNumber++
	return true
}

// readFields leaves in the draft the fields that come before any flaw.
func (r *Reader) readFields() error {
	d := &r.draft
	d.lazyQuotes, d.trimsSpace, d.insideQuotes = r.LazyQuotes, r.TrimLeadingSpace, false
	d.fields, d.starts, d.unfinished = d.fields[:0], d.starts[:0], d.unfinished[:0]
	for first := r.lineNumber; ; {
		result, column := cutLine(d, r.line, r.lineNumber)
		switch {
		case result == bareQuote:
			return &ParseError{first, r.lineNumber, column, ErrBareQuote}
		case result == strayQuote:
			return &ParseError{first, r.lineNumber, column, ErrQuote}
		case result == complete || r.failure != nil && column <= len(r.line):
			return r.failure
		}
		if column = len(r.line) + 1; r.hasEnding {
			d.unfinished = append(d.unfinished, '\n')
			column++
		}
		if r.failure == nil && r.nextLine() {
			continue
		}
		if r.failure == nil && !r.LazyQuotes {
			return &ParseError{first, r.lineNumber, column, ErrQuote}
		}
		d.fields = append(d.fields, string(d.unfinished))
		return r.failure
	}
}
