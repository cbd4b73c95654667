package strings

import "internal/cursor"

type Reader struct{ reader }

// The alias keeps the embedded field unexported.
type reader = cursor.Reader[string]

func NewReader(s string) *Reader {
	r := new(Reader)
	r.Reset(s)
	return r
}
