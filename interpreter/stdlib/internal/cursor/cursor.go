// Package cursor reads through a string or a byte slice.
package cursor

import (
	"errors"
	"io"
	"unicode/utf8"
	"unsafe"
)

// Reader is the whole of strings.Reader and bytes.Reader, which embed it.
type Reader[Text string | []byte] struct {
	text     Text
	offset   int64 // Seek may put it past the end
	runeSize int   // of the rune just read, or 0 if the last operation was another
}

// message starts with the name of the package that the reader belongs to.
func (r *Reader[Text]) message(rest string) string {
	if _, isString := any(r.text).(string); isString {
		return "strings.Reader." + rest
	}
	return "bytes.Reader." + rest
}

func (r *Reader[Text]) from(offset int64) Text { return r.text[min(offset, r.Size()):] }

func (r *Reader[Text]) Reset(s Text) { *r = Reader[Text]{text: s} }
func (r *Reader[Text]) Size() int64  { return int64(len(r.text)) }
func (r *Reader[Text]) Len() int     { return len(r.from(r.offset)) }

func (r *Reader[Text]) Read(b []byte) (n int, err error) {
	rest := r.from(r.offset)
	if len(rest) == 0 {
		return 0, io.EOF
	}
	n = copy(b, rest)
	r.offset, r.runeSize = r.offset+int64(n), 0
	return n, nil
}

func (r *Reader[Text]) ReadAt(b []byte, off int64) (n int, err error) {
	if off < 0 {
		return 0, errors.New(r.message("ReadAt: negative offset"))
	}
	rest := r.from(off)
	if len(rest) < max(len(b), 1) {
		err = io.EOF
	}
	return copy(b, rest), err
}

func (r *Reader[Text]) ReadByte() (byte, error) {
	r.runeSize = 0
	if r.offset < r.Size() {
		r.offset++
		return r.text[r.offset-1], nil
	}
	return 0, io.EOF
}

func (r *Reader[Text]) ReadRune() (ch rune, size int, err error) {
	rest := r.from(r.offset)
	// A slice starts with the two words of a string.
	if ch, r.runeSize = utf8.DecodeRuneInString(*(*string)(unsafe.Pointer(&rest))); r.runeSize == 0 {
		return 0, 0, io.EOF
	}
	r.offset += int64(r.runeSize)
	return ch, r.runeSize, nil
}

func (r *Reader[Text]) UnreadByte() error { return r.stepBack("UnreadByte", 1) }
func (r *Reader[Text]) UnreadRune() error { return r.stepBack("UnreadRune", r.runeSize) }

func (r *Reader[Text]) stepBack(method string, size int) error {
	if r.offset == 0 {
		if _, isString := any(r.text).(string); isString {
			return errors.New(r.message(method + ": at beginning of string"))
		}
		return errors.New(r.message(method + ": at beginning of slice"))
	}
	if size == 0 {
		return errors.New(r.message(method + ": previous operation was not ReadRune"))
	}
	r.offset, r.runeSize = r.offset-int64(size), 0
	return nil
}

func (r *Reader[Text]) Seek(offset int64, whence int) (int64, error) {
	r.runeSize = 0
	origins := [...]int64{io.SeekStart: 0, io.SeekCurrent: r.offset, io.SeekEnd: r.Size()}
	if uint(whence) >= uint(len(origins)) {
		return 0, errors.New(r.message("Seek: invalid whence"))
	}
	if offset += origins[whence]; offset < 0 {
		return 0, errors.New(r.message("Seek: negative position"))
	}
	r.offset = offset
	return offset, nil
}

func (r *Reader[Text]) WriteTo(w io.Writer) (n int64, err error) {
	r.runeSize = 0
	size, written, call := r.Len(), 0, "Write"
	if size == 0 {
		return 0, nil
	}
	switch rest := any(r.from(r.offset)).(type) {
	case string:
		written, err = io.WriteString(w, rest)
		call = "WriteString"
	case []byte:
		written, err = w.Write(rest)
	}
	if written > size {
		panic(r.message("WriteTo: invalid " + call + " count"))
	}
	if written < size && err == nil {
		err = io.ErrShortWrite
	}
	r.offset += int64(written)
	return int64(written), err
}
