// Package tabwriter aligns the cells of text that tabs divide.
package tabwriter

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"
)

const (
	FilterHTML uint = 1 << iota
	StripEscape
	AlignRight
	DiscardEmptyColumns
	TabIndent
	Debug
)

const Escape = '\xff'

// layout.cpp has the same fields as the next two.

type style struct {
	minWidth, tabWidth, padding int
	flags                       uint
	pad                         byte
}

type cell struct {
	size, width int  // in bytes and in characters
	ending      byte // a tab or vertical tab if another cell follows on the line, else a newline, or 0 for the last
}

// layOut gives the aligned form of text, which is all of the cells' texts in a row.
func layOut(look style, text []byte, cells []cell) []byte

type Writer struct {
	output io.Writer
	style  style

	text     []byte // since the last flush
	cells    []cell // those that have ended
	open     cell   // with the text up to measured
	measured int
	closer   byte // what ends the escape, tag or entity that the text is in, or 0
}

func NewWriter(output io.Writer, minwidth, tabwidth, padding int, padchar byte, flags uint) *Writer {
	return new(Writer).Init(output, minwidth, tabwidth, padding, padchar, flags)
}

func (b *Writer) Init(output io.Writer, minwidth, tabwidth, padding int, padchar byte, flags uint) *Writer {
	if min(minwidth, tabwidth, padding) < 0 {
		panic("negative minwidth, tabwidth, or padding")
	}
	*b = Writer{output: output, style: style{minwidth, tabwidth, padding, flags, padchar}}
	return b
}

// plainPrefix counts the bytes before the first that ends a cell or opens an escape, a tag or an entity.
func plainPrefix(text []byte, flags uint) int

func (b *Writer) Write(buf []byte) (n int, err error) {
	for n < len(buf) && err == nil {
		rest := buf[n:]
		var size int
		if b.closer == 0 {
			size = plainPrefix(rest, b.style.flags)
		} else if size = bytes.IndexByte(rest, b.closer); size < 0 {
			size = len(rest)
		}
		if b.text = append(b.text, rest[:size]...); size == len(rest) {
			return len(buf), nil
		}
		n += size + 1
		switch mark := rest[size]; {
		case b.closer != 0:
			b.keep(mark)
			b.measure()
		case mark == '\t' || mark == '\v':
			b.endCell(mark)
		case mark == '\n' || mark == '\f':
			err = b.endLine(mark)
		default:
			b.openSpan(mark)
		}
	}
	return n, err
}

func (b *Writer) keep(mark byte) {
	if mark != Escape || b.style.flags&StripEscape == 0 {
		b.text = append(b.text, mark)
	}
}

func (b *Writer) openSpan(opener byte) {
	b.measure()
	b.keep(opener)
	switch b.closer = opener; opener {
	case '<':
		b.closer = '>'
	case '&':
		b.closer = ';'
	}
}

// measure adds the latest text to the open cell, and leaves any span. A tag has no width, and an entity that of one rune.
func (b *Writer) measure() {
	latest := b.text[b.measured:]
	b.open.size += len(latest)
	switch b.closer {
	case 0, Escape:
		b.open.width += utf8.RuneCount(latest)
		if b.closer == Escape && b.style.flags&StripEscape == 0 {
			b.open.width -= 2
		}
	case ';':
		b.open.width++
	}
	b.measured, b.closer = len(b.text), 0
}

func (b *Writer) endCell(ending byte) {
	b.measure()
	b.open.ending = ending
	b.cells, b.open = append(b.cells, b.open), cell{}
}

// endLine flushes after a line without tabs, which ends every column.
func (b *Writer) endLine(mark byte) error {
	hasTabs := len(b.cells) > 0 && b.cells[len(b.cells)-1].ending != '\n'
	if b.endCell('\n'); hasTabs && mark == '\n' {
		return nil
	}
	if err := b.flush("Write"); err != nil || mark == '\n' || b.style.flags&Debug == 0 {
		return err
	}
	return b.send([]byte("---\n"), "Write")
}

func (b *Writer) Flush() error { return b.flush("Flush") }

func (b *Writer) flush(method string) error {
	// Text that ends in a tab has no cell after it, so the tab ends no column.
	if b.open.size > 0 || b.measured < len(b.text) {
		b.endCell(0)
	} else if last := len(b.cells) - 1; last >= 0 && b.cells[last].ending != '\n' {
		b.cells[last].ending = 0
	}
	aligned := layOut(b.style, b.text, b.cells)
	*b = Writer{output: b.output, style: b.style, text: b.text[:0], cells: b.cells[:0]}
	return b.send(aligned, method)
}

func (b *Writer) send(text []byte, method string) error {
	defer func() {
		if cause := recover(); cause != nil {
			panic(fmt.Sprintf("tabwriter: panic during %s (%v)", method, cause))
		}
	}()
	count, err := b.output.Write(text)
	if err == nil && count != len(text) {
		return io.ErrShortWrite
	}
	return err
}
