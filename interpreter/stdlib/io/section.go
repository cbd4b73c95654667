package io

import "errors"

// Streams over a part of something that is addressed by offset.

const farthest = 1<<63 - 1

var (
	errSeekWhence = errors.New("Seek: invalid whence")
	errSeekOffset = errors.New("Seek: invalid offset")
)

// A cursor is a position that may not move before its origin. Both count from the start of the underlying data.
type cursor struct{ origin, position int64 }

func (c *cursor) seek(offset int64, whence int) (int64, error) {
	switch whence {
	case SeekStart:
		return c.moveTo(c.origin + offset)
	case SeekCurrent:
		return c.moveTo(c.position + offset)
	}
	return 0, errSeekWhence
}

func (c *cursor) moveTo(position int64) (int64, error) {
	if position < c.origin {
		return 0, errSeekOffset
	}
	c.position = position
	return position - c.origin, nil
}

type SectionReader struct {
	data      ReaderAt
	at        cursor
	end       int64
	askedSize int64
}

func NewSectionReader(r ReaderAt, off int64, n int64) *SectionReader {
	section := &SectionReader{data: r, at: cursor{off, off}, end: farthest, askedSize: n}
	if off <= farthest-n {
		section.end = off + n
	}
	return section
}

func (s *SectionReader) Size() int64 { return s.end - s.at.origin }

func (s *SectionReader) Outer() (r ReaderAt, off int64, n int64) {
	return s.data, s.at.origin, s.askedSize
}

func (s *SectionReader) Read(p []byte) (n int, err error) {
	if s.at.position >= s.end {
		return 0, EOF
	}
	n, err = s.readWithin(p, s.at.position)
	s.at.position += int64(n)
	return n, err
}

func (s *SectionReader) ReadAt(p []byte, off int64) (n int, err error) {
	if off < 0 || off >= s.Size() {
		return 0, EOF
	}
	n, err = s.readWithin(p, s.at.origin+off)
	if err == nil && int64(len(p)) > s.Size()-off {
		err = EOF
	}
	return n, err
}

func (s *SectionReader) readWithin(p []byte, position int64) (int, error) {
	return s.data.ReadAt(p[:min(int64(len(p)), s.end-position)], position)
}

func (s *SectionReader) Seek(offset int64, whence int) (int64, error) {
	if whence == SeekEnd {
		return s.at.moveTo(s.end + offset)
	}
	return s.at.seek(offset, whence)
}

type OffsetWriter struct {
	data WriterAt
	at   cursor
}

func NewOffsetWriter(w WriterAt, off int64) *OffsetWriter { return &OffsetWriter{w, cursor{off, off}} }

func (o *OffsetWriter) Write(p []byte) (n int, err error) {
	n, err = o.data.WriteAt(p, o.at.position)
	o.at.position += int64(n)
	return n, err
}

func (o *OffsetWriter) WriteAt(p []byte, off int64) (n int, err error) {
	if off < 0 {
		return 0, errSeekOffset
	}
	return o.data.WriteAt(p, o.at.origin+off)
}

func (o *OffsetWriter) Seek(offset int64, whence int) (int64, error) {
	return o.at.seek(offset, whence)
}
