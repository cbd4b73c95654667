package base64

import "io"

type encoder struct {
	encoding *Encoding
	sink     io.Writer
	pending  []byte // less than a group
	err      error
}

func NewEncoder(enc *Encoding, w io.Writer) io.WriteCloser { return &encoder{encoding: enc, sink: w} }

func (e *encoder) Write(p []byte) (int, error) {
	e.pending = append(e.pending, p...)
	if err := e.flush(len(e.pending) / 3 * 3); err != nil {
		return 0, err
	}
	return len(p), nil
}

func (e *encoder) Close() error { return e.flush(len(e.pending)) }

func (e *encoder) flush(count int) error {
	if e.err == nil && count > 0 {
		_, e.err = e.sink.Write(e.encoding.AppendEncode(nil, e.pending[:count]))
	}
	e.pending = append(e.pending[:0], e.pending[count:]...)
	return e.err
}

type decoder struct {
	encoding *Encoding
	source   io.Reader
	symbols  []byte // less than a group
	decoded  []byte
	err      error // reported after what was decoded
}

func NewDecoder(enc *Encoding, r io.Reader) io.Reader { return &decoder{encoding: enc, source: r} }

func (d *decoder) Read(p []byte) (int, error) {
	for len(d.decoded) == 0 {
		if d.err != nil {
			return 0, d.err
		}
		d.refill()
	}
	count := copy(p, d.decoded)
	d.decoded = d.decoded[count:]
	return count, nil
}

func (d *decoder) refill() {
	chunk := make([]byte, 1024)
	count, err := d.source.Read(chunk)
	for _, symbol := range chunk[:count] {
		if symbol != '\r' && symbol != '\n' {
			d.symbols = append(d.symbols, symbol)
		}
	}
	usable := len(d.symbols) / 4 * 4
	if err != nil && d.encoding.padding == NoPadding {
		usable = len(d.symbols)
	}
	if err == io.EOF && usable < len(d.symbols) {
		err = io.ErrUnexpectedEOF
	}
	if d.decoded, d.err = d.encoding.AppendDecode(nil, d.symbols[:usable]); d.err == nil {
		d.err = err
	}
	d.symbols = d.symbols[usable:]
}
