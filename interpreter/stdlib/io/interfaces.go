// Package io names the interfaces of byte streams and combines streams into new ones.
package io

import "errors"

const (
	SeekStart   = 0
	SeekCurrent = 1
	SeekEnd     = 2
)

var (
	EOF              = errors.New("EOF")
	ErrClosedPipe    = errors.New("io: read/write on closed pipe")
	ErrNoProgress    = errors.New("multiple Read calls return no data or error")
	ErrShortBuffer   = errors.New("short buffer")
	ErrShortWrite    = errors.New("short write")
	ErrUnexpectedEOF = errors.New("unexpected EOF")
)

type (
	Reader interface {
		Read(p []byte) (n int, err error)
	}
	Writer interface {
		Write(p []byte) (n int, err error)
	}
	Seeker interface {
		Seek(offset int64, whence int) (int64, error)
	}
	Closer interface {
		Close() error
	}
)

type (
	ReaderAt interface {
		ReadAt(p []byte, off int64) (n int, err error)
	}
	WriterAt interface {
		WriteAt(p []byte, off int64) (n int, err error)
	}
	ReaderFrom interface {
		ReadFrom(r Reader) (n int64, err error)
	}
	WriterTo interface {
		WriteTo(w Writer) (n int64, err error)
	}
	ByteReader interface {
		ReadByte() (byte, error)
	}
	ByteWriter interface {
		WriteByte(c byte) error
	}
	RuneReader interface {
		ReadRune() (r rune, size int, err error)
	}
	StringWriter interface {
		WriteString(s string) (n int, err error)
	}
)

type (
	ByteScanner interface {
		ByteReader
		UnreadByte() error
	}
	RuneScanner interface {
		RuneReader
		UnreadRune() error
	}
	ReadCloser interface {
		Reader
		Closer
	}
	ReadSeeker interface {
		Reader
		Seeker
	}
	ReadSeekCloser interface {
		Reader
		Seeker
		Closer
	}
	WriteCloser interface {
		Writer
		Closer
	}
	WriteSeeker interface {
		Writer
		Seeker
	}
	ReadWriter interface {
		Reader
		Writer
	}
	ReadWriteCloser interface {
		Reader
		Writer
		Closer
	}
	ReadWriteSeeker interface {
		Reader
		Writer
		Seeker
	}
)
