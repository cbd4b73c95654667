package sample

import (
	"fmt"
	"io"
)

// TextReader is what strings.Reader and bytes.Reader have in common.
type TextReader interface {
	io.ReadSeeker
	io.ReaderAt
	io.ByteScanner
	io.RuneScanner
	Len() int
	Size() int64
}

// ReadAround records a few reads, seeks and steps back.
func ReadAround(reader TextReader) {
	for range 6 {
		buffer, offset, whence := make([]byte, Random.IntN(4)), Random.Int64N(12)-3, Random.IntN(4)
		switch Random.IntN(8) {
		case 0:
			Record("Reader.Read", func() []any { return All(fmt.Sprint(reader.Read(buffer)), buffer) })
		case 1:
			Record("Reader.ReadAt", func() []any { return All(fmt.Sprint(reader.ReadAt(buffer, offset)), buffer) })
		case 2:
			Record("Reader.ReadByte", func() []any { return All(fmt.Sprint(reader.ReadByte())) })
		case 3, 4:
			Record("Reader.ReadRune", func() []any { return All(fmt.Sprint(reader.ReadRune())) })
		case 5:
			Record("Reader.UnreadByte", func() []any { return All(fmt.Sprint(reader.UnreadByte()), reader.Len()) })
		case 6:
			Record("Reader.UnreadRune", func() []any { return All(fmt.Sprint(reader.UnreadRune()), reader.Len()) })
		case 7:
			Record("Reader.Seek", func() []any { return All(fmt.Sprint(reader.Seek(offset, whence)), reader.Size()) })
		}
	}
}
