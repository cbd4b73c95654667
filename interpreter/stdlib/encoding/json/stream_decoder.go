package json

import (
	"bytes"
	"io"
	"unsafe"
)

// progress mirrors Validator::Progress in validator.h.
type progress uint8

const (
	complete progress = iota
	needsMore
	failed
)

func newValidator() unsafe.Pointer

// findValue goes on checking a text that has grown since the last call.
func findValue(validator unsafe.Pointer, text []byte, isWhole bool) (result progress, length int)
func describeFault(validator unsafe.Pointer, text []byte) SyntaxError

func leadingSpace(text []byte) int

type Decoder struct {
	source    io.Reader
	buffer    []byte
	unread    []byte // the end of the buffer
	received  int64
	validator unsafe.Pointer
	validated int64 // Go's syntax errors count the bytes of whole values, and not those that Token took
	options   options
	err       error // after which nothing more is decoded
	place     place
	outer     []place
}

func NewDecoder(r io.Reader) *Decoder { return &Decoder{source: r} }

func (dec *Decoder) UseNumber()             { dec.options.usesNumber = true }
func (dec *Decoder) DisallowUnknownFields() { dec.options.refusesUnknownFields = true }
func (dec *Decoder) Buffered() io.Reader    { return bytes.NewReader(dec.unread) }
func (dec *Decoder) InputOffset() int64     { return dec.received - int64(len(dec.unread)) }

func (dec *Decoder) Decode(v any) error {
	if dec.err == nil && dec.place != atTop {
		if err := dec.reachValue(); err != nil {
			return err
		}
	}
	text, err := dec.takeValue()
	if err != nil {
		return err
	}
	dec.place = dec.place.afterValue()
	return decode(text, v, dec.options)
}

func (dec *Decoder) takeValue() ([]byte, error) {
	if dec.validator == nil {
		dec.validator = newValidator()
	}
	var readError error
	for dec.err == nil {
		switch result, length := findValue(dec.validator, dec.unread, readError == io.EOF); {
		case result == complete:
			text := dec.unread[:length]
			dec.unread = dec.unread[length:]
			dec.validated += int64(length)
			return text, nil
		case result == failed:
			fault := describeFault(dec.validator, dec.unread)
			dec.err = &SyntaxError{fault.msg, dec.validated + fault.Offset}
		case readError == nil:
			readError = dec.readMore()
		case readError == io.EOF && leadingSpace(dec.unread) < len(dec.unread):
			dec.err = io.ErrUnexpectedEOF
		default:
			dec.err = readError
		}
	}
	return nil, dec.err
}

// The sizes of the reads are Go's, because Buffered shows them.
func (dec *Decoder) readMore() error {
	const smallestRead = 512
	kept := len(dec.unread)
	if len(dec.buffer)-kept < smallestRead {
		dec.buffer = make([]byte, 2*len(dec.buffer)+smallestRead)
	}
	if cap(dec.unread) != len(dec.buffer) {
		copy(dec.buffer, dec.unread)
	}
	count, err := dec.source.Read(dec.buffer[kept:])
	dec.unread = dec.buffer[:kept+count]
	dec.received += int64(count)
	return err
}

// peek skips space and gives the next byte.
func (dec *Decoder) peek() (next byte, err error) {
	for {
		if space := leadingSpace(dec.unread); space < len(dec.unread) {
			dec.unread = dec.unread[space:]
			return dec.unread[0], nil
		}
		if err != nil {
			return 0, err
		}
		err = dec.readMore()
	}
}
