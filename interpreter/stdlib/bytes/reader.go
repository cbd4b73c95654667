package bytes

import "internal/text"

type Reader struct{ cursor }

type cursor = text.Reader[[]byte]

func NewReader(b []byte) *Reader {
	r := new(Reader)
	r.Reset(b)
	return r
}
