package csv

import (
	"bufio"
	"io"
	"strings"
	"unicode"
)

type position struct{ line, column int }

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

	checkedComma, checkedComment rune
	separator                    string // checkedComma, once there is one

	// The line being read, without its ending, and what is left of it.
	line, rest string
	lineNumber int
	hasEnding  bool
	failure    error // of the source, on this line

	starts []position // of the last record's fields, unless its line was plain
	plain  bool       // free of quotes, and split in one step
	reused []string
}

func NewReader(r io.Reader) *Reader { return &Reader{Comma: ',', source: bufio.NewReader(r)} }

func (r *Reader) InputOffset() int64 { return r.offset }

func (r *Reader) FieldPos(field int) (line, column int) {
	if r.plain {
		r.plain, column = false, 1
		for _, text := range strings.SplitAfter(r.line, r.separator) {
			r.starts = append(r.starts, position{r.lineNumber, column})
			column += len(text)
		}
	}
	if field < 0 || field >= len(r.starts) {
		panic("out of range index passed to FieldPos")
	}
	return r.starts[field].line, r.starts[field].column
}

func (r *Reader) Read() (record []string, err error) {
	if record, err = r.readRecord(); r.ReuseRecord && err != io.EOF && err != errDelimiter {
		r.reused = append(r.reused[:0], record...)
		return r.reused, err
	}
	return record, err
}

func (r *Reader) ReadAll() (records [][]string, err error) {
	record, err := r.readRecord()
	for ; err == nil; record, err = r.readRecord() {
		records = append(records, record)
	}
	if err != io.EOF {
		return nil, err
	}
	return records, nil
}

func (r *Reader) readRecord() (record []string, err error) {
	if r.Comma != r.checkedComma || r.Comment != r.checkedComment || r.separator == "" {
		if r.Comma == r.Comment || !canDelimit(r.Comma) || r.Comment != 0 && !canDelimit(r.Comment) {
			return nil, errDelimiter
		}
		r.checkedComma, r.checkedComment, r.separator = r.Comma, r.Comment, string(r.Comma)
	}
	if !r.findRecord() {
		return nil, io.EOF
	}
	first := r.lineNumber
	r.starts = r.starts[:0]
	if r.plain = !r.TrimLeadingSpace && strings.IndexByte(r.line, '"') < 0; r.plain {
		record = strings.Split(r.line, r.separator)
	} else {
		record, err = r.readFields()
	}
	if err == nil {
		err = r.failure
	}
	if r.FieldsPerRecord == 0 {
		r.FieldsPerRecord = len(record)
	} else if len(record) != r.FieldsPerRecord && r.FieldsPerRecord > 0 && err == nil {
		err = &ParseError{first, first, 1, ErrFieldCount}
	}
	return record, err
}

// findRecord passes over comments and empty lines.
func (r *Reader) findRecord() bool {
	for r.nextLine() {
		if r.Comment != 0 && strings.HasPrefix(r.line, string(r.Comment)) {
			r.line, r.rest = "", ""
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
	r.line, r.rest, r.hasEnding = line[:size], line[:size], err == nil
	r.lineNumber++
	return true
}

// here is where the rest of the line starts.
func (r *Reader) here() position { return position{r.lineNumber, len(r.line) - len(r.rest) + 1} }

// readFields gives the fields that come before any flaw.
func (r *Reader) readFields() (record []string, err error) {
	first := r.lineNumber
	for more := true; more; r.rest, more = strings.CutPrefix(r.rest, r.separator) {
		if r.TrimLeadingSpace {
			r.rest = strings.TrimLeftFunc(r.rest, unicode.IsSpace)
		}
		start := r.here()
		var field string
		if r.rest != "" && r.rest[0] == '"' {
			field, err = r.readQuoted()
		} else {
			field, err = r.readBare()
		}
		if err != nil {
			return record, r.locate(err, first)
		}
		if record == nil {
			record = make([]string, 0, max(r.FieldsPerRecord, 1))
		}
		record, r.starts = append(record, field), append(r.starts, start)
	}
	return record, nil
}

func (r *Reader) locate(flaw error, firstLine int) error {
	if flaw != ErrQuote && flaw != ErrBareQuote {
		return flaw
	}
	at := r.here()
	if r.rest == "" && r.hasEnding {
		at.column++
	}
	return &ParseError{firstLine, at.line, at.column, flaw}
}

// The next two stop at the separator, or at the flaw.

func (r *Reader) readBare() (string, error) {
	field, _, _ := strings.Cut(r.rest, r.separator)
	if quote := strings.IndexByte(field, '"'); quote >= 0 && !r.LazyQuotes {
		r.rest = r.rest[quote:]
		return "", ErrBareQuote
	}
	r.rest = r.rest[len(field):]
	return field, nil
}

func (r *Reader) readQuoted() (string, error) {
	var earlier []byte // before the last quote or line ending inside the field
	for r.rest = r.rest[1:]; ; {
		text, after, quoted := strings.Cut(r.rest, `"`)
		if quoted && (after == "" || strings.HasPrefix(after, r.separator)) {
			if r.rest = after; earlier != nil {
				text = string(append(earlier, text...))
			}
			return text, nil
		}
		earlier, r.rest = append(earlier, text...), r.rest[len(text):]
		switch {
		case quoted && after[0] == '"':
			earlier, r.rest = append(earlier, '"'), after[1:]
		case quoted && r.LazyQuotes:
			earlier, r.rest = append(earlier, '"'), after
		case quoted:
			return "", ErrQuote
		case r.failure != nil && text != "":
			return "", r.failure
		case r.failure != nil:
			return string(earlier), nil
		default:
			if r.hasEnding {
				earlier = append(earlier, '\n')
			}
			if r.nextLine() {
				continue
			}
			if r.LazyQuotes {
				return string(earlier), nil
			}
			return "", ErrQuote
		}
	}
}
