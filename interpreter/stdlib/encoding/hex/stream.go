package hex

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const chunkSize = 1024 // in digits

type encoder struct {
	sink io.Writer
	err  error
}

func NewEncoder(w io.Writer) io.Writer { return &encoder{sink: w} }

func (e *encoder) Write(p []byte) (n int, err error) {
	for chunk := range slices.Chunk(p, chunkSize/2) {
		if e.err != nil {
			break
		}
		var count int
		count, e.err = e.sink.Write(AppendEncode(nil, chunk))
		n += count / 2
	}
	return n, e.err
}

type decoder struct {
	source io.Reader
	unread []byte // digits
	err    error  // reported after them
	buffer [chunkSize]byte
}

func NewDecoder(r io.Reader) io.Reader { return &decoder{source: r} }

func (d *decoder) Read(p []byte) (n int, err error) {
	if len(d.unread) < 2 && d.err == nil {
		d.refill()
	}
	n, err = Decode(p, d.unread[:2*min(len(p), len(d.unread)/2)])
	if d.unread = d.unread[2*n:]; err != nil {
		d.unread, d.err = nil, err
	}
	if len(d.unread) >= 2 {
		return n, nil
	}
	return n, d.err
}

func (d *decoder) refill() {
	kept := copy(d.buffer[:], d.unread)
	count, err := d.source.Read(d.buffer[kept:])
	if d.unread, d.err = d.buffer[:kept+count], err; err == io.EOF && len(d.unread)%2 == 1 {
		d.err = io.ErrUnexpectedEOF
		if last := d.unread[len(d.unread)-1]; valueOf(last) < 0 {
			d.err = InvalidByteError(last)
		}
	}
}

const bytesPerLine = 16

type dumper struct {
	sink   io.Writer
	offset uint32
	line   []byte // the characters for the right-hand column
	closed bool
}

func Dumper(w io.Writer) io.WriteCloser { return &dumper{sink: w} }

func Dump(data []byte) string {
	var out strings.Builder
	d := Dumper(&out)
	d.Write(data)
	d.Close()
	return out.String()
}

func (d *dumper) Write(data []byte) (n int, err error) {
	if d.closed {
		return 0, errors.New("encoding/hex: dumper closed")
	}
	for ; n < len(data) && err == nil; n++ {
		var out []byte
		if len(d.line) == 0 {
			out = fmt.Appendf(out, "%08x  ", d.offset)
		}
		out = append(AppendEncode(out, data[n:n+1]), gapAfter(len(d.line))...)
		shown := data[n]
		if shown < ' ' || shown > '~' {
			shown = '.'
		}
		if d.line, d.offset = append(d.line, shown), d.offset+1; len(d.line) == bytesPerLine {
			out = d.endLine(out)
		}
		_, err = d.sink.Write(out)
	}
	return n, err
}

func gapAfter(column int) string {
	if column%8 == 7 {
		return "  "
	}
	return " "
}

func (d *dumper) endLine(out []byte) []byte {
	for column := len(d.line); column < bytesPerLine; column++ {
		out = append(out, "  "+gapAfter(column)...)
	}
	out, d.line = fmt.Appendf(out, "|%s|\n", d.line), d.line[:0]
	return out
}

func (d *dumper) Close() (err error) {
	if d.closed = true; len(d.line) > 0 {
		_, err = d.sink.Write(d.endLine(nil))
	}
	return err
}
