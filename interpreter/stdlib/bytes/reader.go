package bytes

import "internal/cursor"

type Reader struct{ reader }

// The alias keeps the embedded field unexported.
type reader = cursor.Reader[[]byte]

func NewReader(b []byte) *Reader {
	r := new(Reader)
	r.Reset(b)
	return r
}
