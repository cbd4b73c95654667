// run

package main

import (
	"io"
	. "library/sample"
	"strings"
)

func text() string { return Text(6, "a", "bc", "0123456789") }

// A reader is any stack of the package's adapters.
func reader(depth int) io.Reader {
	switch Between(0, min(depth, 1)*5) {
	case 1:
		return io.LimitReader(reader(depth-1), int64(Between(-1, 20)))
	case 2:
		return io.MultiReader(reader(depth-1), reader(depth-1))
	case 3:
		return io.TeeReader(reader(depth-1), NewSink())
	case 4:
		return io.NopCloser(reader(depth - 1))
	case 5:
		return io.NewSectionReader(strings.NewReader(text()), int64(Between(0, 5)), int64(Between(0, 20)))
	}
	return Of[io.Reader](NewSource(text()), strings.NewReader(text()))
}

func writer() io.Writer {
	return Of[io.Writer](NewSink(), io.Discard, io.MultiWriter(NewSink(), io.MultiWriter(NewSink())))
}

type placedWrites struct{}

func (placedWrites) WriteAt(data []byte, offset int64) (int, error) {
	Note(data, offset)
	return len(data), nil
}

func main() {
	Check("transfers", 300, func() {
		switch from, into := reader(3), make([]byte, Between(0, 12)); Between(0, 6) {
		case 0:
			Note(io.ReadAll(from))
		case 1:
			Note(io.ReadFull(from, into))
		case 2:
			Note(io.ReadAtLeast(from, into, Between(-1, 12)))
		case 3:
			Note(io.Copy(writer(), from))
		case 4:
			Note(io.CopyN(writer(), from, int64(Between(-1, 20))))
		case 5:
			Note(io.CopyBuffer(writer(), from, into))
		case 6:
			Note(io.WriteString(writer(), text()))
		}
	})
	Check("offsets", 40, func() {
		offset := func() int64 { return int64(Between(-3, 20)) }
		section := io.NewSectionReader(strings.NewReader(text()), offset(), Of(offset(), 1<<63-1))
		shifted := io.NewOffsetWriter(placedWrites{}, offset())
		for range 4 {
			data := make([]byte, Between(0, 8))
			Note(section.Seek(offset(), Between(0, 3)))
			Note(section.Read(data))
			Note(section.ReadAt(data, offset()))
			Note(section.Size(), data)
			Note(shifted.Seek(offset(), Between(0, 3)))
			Note(shifted.Write(data))
			Note(shifted.WriteAt(data, offset()))
		}
	})
	Check("Pipe", 30, func() {
		r, w := io.Pipe()
		pieces, reason := []string{text(), text(), text()}, Of(nil, ErrBroken)
		go func() {
			for _, piece := range pieces {
				io.WriteString(w, piece)
			}
			w.CloseWithError(reason)
		}()
		for err := error(nil); err == nil; {
			var count int
			count, err = r.Read(make([]byte, Between(1, 20)))
			Note(count, err)
		}
		Note(w.Write(nil))
		r.CloseWithError(Of(nil, io.ErrShortBuffer))
		Note(r.Read(nil))
	})
}
