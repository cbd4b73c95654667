package bytes

import (
	"errors"
	"internal/text"
	"io"
	"unicode/utf8"
)

const MinRead = 512

var ErrTooLarge = errors.New("bytes.Buffer: too large")

type Buffer struct {
	bytes    []byte
	consumed int
	undo     int8 // the size of the rune just read, afterBytes, or 0 if there is no read to undo
}

const (
	afterBytes      = -1
	firstCapacity   = 64
	largestCapacity = 1 << 48
)

func NewBuffer(buf []byte) *Buffer     { return &Buffer{bytes: buf} }
func NewBufferString(s string) *Buffer { return NewBuffer([]byte(s)) }

func (b *Buffer) Bytes() []byte           { return b.bytes[b.consumed:] }
func (b *Buffer) Len() int                { return len(b.bytes) - b.consumed }
func (b *Buffer) Cap() int                { return cap(b.bytes) }
func (b *Buffer) Available() int          { return cap(b.bytes) - len(b.bytes) }
func (b *Buffer) AvailableBuffer() []byte { return b.bytes[len(b.bytes):] }
func (b *Buffer) Reset()                  { *b = Buffer{bytes: b.bytes[:0]} }

func (b *Buffer) String() string {
	if b != nil {
		return string(b.Bytes())
	}
	return "<nil>"
}

func (b *Buffer) Truncate(n int) {
	b.undo = 0
	switch {
	case uint(n) > uint(b.Len()):
		panic("bytes.Buffer: truncation out of range")
	case n == 0:
		b.Reset()
	default:
		b.bytes = b.bytes[:b.consumed+n]
	}
}

func (b *Buffer) Grow(n int) {
	if n < 0 {
		panic("bytes.Buffer.Grow: negative count")
	}
	b.makeRoom(n)
}

// makeRoom reclaims what was read or moves to a larger array, ending at the capacity that Go's Buffer would have.
func (b *Buffer) makeRoom(n int) {
	if b.Len() == 0 && b.consumed > 0 {
		b.Reset()
	}
	unread := b.Bytes()
	switch {
	case n <= b.Available():
		return
	case n > largestCapacity-len(b.bytes):
		panic(ErrTooLarge)
	case b.bytes == nil:
		b.bytes = text.Reallocate(nil, max(n, firstCapacity))
	case len(unread)+n <= cap(b.bytes)/2:
		b.bytes = append(b.bytes[:0], unread...)
	default:
		b.bytes = text.Reallocate(unread, max(len(b.bytes)+n, 2*cap(unread)))
	}
	b.consumed = 0
}

func (b *Buffer) beginWrite(n int) {
	b.undo = 0
	if n > b.Available() {
		b.makeRoom(n)
	}
}

func (b *Buffer) Write(p []byte) (n int, err error) { return b.WriteString(view(p)) }

func (b *Buffer) WriteString(s string) (n int, err error) {
	b.beginWrite(len(s))
	b.bytes = append(b.bytes, s...)
	return len(s), nil
}

func (b *Buffer) WriteByte(c byte) error {
	b.beginWrite(1)
	b.bytes = append(b.bytes, c)
	return nil
}

func (b *Buffer) WriteRune(r rune) (n int, err error) {
	if 0 <= r && r < utf8.RuneSelf {
		return 1, b.WriteByte(byte(r))
	}
	b.beginWrite(utf8.UTFMax)
	before := len(b.bytes)
	b.bytes = utf8.AppendRune(b.bytes, r)
	return len(b.bytes) - before, nil
}

func (b *Buffer) ReadFrom(r io.Reader) (n int64, err error) {
	b.undo = 0
	for err == nil {
		b.makeRoom(MinRead)
		filled, count := len(b.bytes), 0
		if count, err = r.Read(b.bytes[filled:cap(b.bytes)]); count < 0 {
			panic(errors.New("bytes.Buffer: reader returned negative count from Read"))
		}
		b.bytes = b.bytes[:filled+count]
		n += int64(count)
	}
	if err == io.EOF {
		err = nil
	}
	return n, err
}

func (b *Buffer) WriteTo(w io.Writer) (n int64, err error) {
	b.undo = 0
	size, written := b.Len(), 0
	if size > 0 {
		written, err = w.Write(b.Bytes())
	}
	if written > size {
		panic("bytes.Buffer.WriteTo: invalid Write count")
	}
	b.consumed += written
	if err == nil && written < size {
		err = io.ErrShortWrite
	} else if err == nil {
		b.Reset()
	}
	return int64(written), err
}

func (b *Buffer) Peek(n int) ([]byte, error) {
	if n > b.Len() {
		return b.Bytes(), io.EOF
	}
	return b.bytes[b.consumed : b.consumed+n], nil
}

func (b *Buffer) Next(n int) []byte {
	taken, _ := b.Peek(n)
	b.consumed, b.undo = b.consumed+len(taken), 0
	if len(taken) > 0 {
		b.undo = afterBytes
	}
	return taken
}

// drained reports whether there is nothing to read, and if so starts over at the front of the array.
func (b *Buffer) drained() bool {
	if b.Len() > 0 {
		return false
	}
	b.Reset()
	return true
}

func (b *Buffer) Read(p []byte) (n int, err error) {
	if b.drained() && len(p) > 0 {
		return 0, io.EOF
	}
	return copy(p, b.Next(len(p))), nil
}

func (b *Buffer) ReadByte() (byte, error) {
	if b.drained() {
		return 0, io.EOF
	}
	b.consumed, b.undo = b.consumed+1, afterBytes
	return b.bytes[b.consumed-1], nil
}

func (b *Buffer) ReadRune() (r rune, size int, err error) {
	if b.drained() {
		return 0, 0, io.EOF
	}
	r, size = utf8.DecodeRune(b.Bytes())
	b.consumed, b.undo = b.consumed+size, int8(size)
	return r, size, nil
}

func (b *Buffer) ReadString(delim byte) (line string, err error) {
	size := IndexByte(b.Bytes(), delim) + 1
	if size == 0 {
		size, err = b.Len(), io.EOF
	}
	line = string(b.Next(size))
	b.undo = afterBytes
	return line, err
}

func (b *Buffer) ReadBytes(delim byte) (line []byte, err error) {
	read, err := b.ReadString(delim)
	return append(line, read...), err
}

func (b *Buffer) UnreadByte() error {
	if b.undo == 0 {
		return errUnreadByte
	}
	b.consumed, b.undo = max(b.consumed-1, 0), 0
	return nil
}

var errUnreadByte = errors.New("bytes.Buffer: UnreadByte: previous operation was not a successful read")

func (b *Buffer) UnreadRune() error {
	size := int(b.undo)
	if size <= 0 {
		return errors.New("bytes.Buffer: UnreadRune: previous operation was not a successful ReadRune")
	}
	if b.undo = 0; size <= b.consumed {
		b.consumed -= size
	}
	return nil
}
