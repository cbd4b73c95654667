package io

import "errors"

const (
	copyBufferSize = 32 << 10
	smallestPiece  = 512
)

var errImpossibleCount = errors.New("invalid write result")

func WriteString(w Writer, s string) (n int, err error) {
	direct, ok := w.(StringWriter)
	if !ok {
		return w.Write([]byte(s))
	}
	return direct.WriteString(s)
}

// ReadAll joins its pieces at the end, which copies each byte once and leaves no spare capacity.
func ReadAll(r Reader) (all []byte, err error) {
	var pieces [][]byte
	total := 0
	for err == nil {
		piece, filled := make([]byte, max(smallestPiece, total/4)), 0
		for count := 0; err == nil && filled < len(piece); filled += count {
			count, err = r.Read(piece[filled:])
		}
		pieces, total = append(pieces, piece[:filled]), total+filled
	}
	if len(pieces) == 1 {
		return pieces[0], unlessEOF(err)
	}
	all = make([]byte, 0, total)
	for _, piece := range pieces {
		all = append(all, piece...)
	}
	return all, unlessEOF(err)
}

func ReadFull(r Reader, buf []byte) (n int, err error) { return ReadAtLeast(r, buf, len(buf)) }

func ReadAtLeast(r Reader, buf []byte, min int) (n int, err error) {
	if min > len(buf) {
		return 0, ErrShortBuffer
	}
	for n < min {
		count, err := r.Read(buf[n:])
		n += count
		switch {
		case err == nil || n >= min:
		case err == EOF && n > 0:
			return n, ErrUnexpectedEOF
		default:
			return n, err
		}
	}
	return n, nil
}

func Copy(dst Writer, src Reader) (written int64, err error) { return CopyBuffer(dst, src, nil) }

func CopyN(dst Writer, src Reader, n int64) (written int64, err error) {
	written, err = Copy(dst, &LimitedReader{src, n})
	switch {
	case written == n:
		err = nil
	case written < n && err == nil:
		err = EOF
	}
	return written, err
}

func CopyBuffer(dst Writer, src Reader, buf []byte) (written int64, err error) {
	if len(buf) == 0 && buf != nil {
		panic("empty buffer in CopyBuffer")
	}
	if pusher, ok := src.(WriterTo); ok {
		return pusher.WriteTo(dst)
	}
	if puller, ok := dst.(ReaderFrom); ok {
		return puller.ReadFrom(src)
	}
	if buf == nil {
		buf = bufferFor(src)
	}
	return pump(dst, src, buf)
}

// bufferFor makes a buffer no larger than src can fill.
func bufferFor(src Reader) []byte {
	if limited, ok := src.(*LimitedReader); ok {
		return make([]byte, max(1, min(limited.N, copyBufferSize)))
	}
	return make([]byte, copyBufferSize)
}

// pump moves everything from src to dst through buffer.
func pump(dst Writer, src Reader, buffer []byte) (total int64, err error) {
	for err == nil {
		var count int
		if count, err = src.Read(buffer); count <= 0 {
			continue
		}
		accepted, failure := deliver(dst, buffer[:count])
		total += int64(accepted)
		if failure != nil {
			return total, failure
		}
	}
	return total, unlessEOF(err)
}

// deliver writes once, and turns any count but the whole into an error.
func deliver(dst Writer, data []byte) (int, error) {
	count, err := dst.Write(data)
	complaint := ErrShortWrite
	if count < 0 || count > len(data) {
		count, complaint = 0, errImpossibleCount
	}
	if err == nil && count != len(data) {
		err = complaint
	}
	return count, err
}

func unlessEOF(err error) error {
	if err == EOF {
		return nil
	}
	return err
}
