package strings

import "internal/text"

type Reader struct{ cursor }

type cursor = text.Reader[string]

func NewReader(s string) *Reader {
	r := new(Reader)
	r.Reset(s)
	return r
}
