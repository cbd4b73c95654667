// Package bufio puts buffers in front of readers and writers, and cuts input into tokens.
package bufio

import "io"

const (
	defaultSize       = 4096
	smallestReadSize  = 16
	emptyReadsAllowed = 100 // in a row, before a source counts as stuck
)

// A window is a buffer of which buffer[next:end] has been read from the source and not yet handed out.
type window struct {
	buffer    []byte
	next, end int
}

func (w *window) unread() []byte { return w.buffer[w.next:w.end] }

// moveTo puts the unread bytes at the start of buffer, which may be the present one.
func (w *window) moveTo(buffer []byte) {
	w.end = copy(buffer, w.unread())
	w.buffer, w.next = buffer, 0
}

// readSome reads until it has a count other than zero or an error.
func readSome(r io.Reader, into []byte) (int, error) {
	for range emptyReadsAllowed {
		if count, err := r.Read(into); count != 0 || err != nil {
			return count, err
		}
	}
	return 0, io.ErrNoProgress
}
