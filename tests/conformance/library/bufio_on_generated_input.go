// run

package main

import (
	"bufio"
	"bytes"
	"io"
	. "library/sample"
	"slices"
	"strings"
)

func text() string {
	return Text(30, "a", "word", "a_much_longer_word", " ", " ", "\n", "\r\n", "\r", "\t", ",", "é", "世", "😀", "\u00a0",
		"\u2028", "\u0085", "\xff", "\xe4\xb8", "\x00", "\x7f", "\ufffd")
}

func read(r *bufio.Reader) {
	switch size := Between(-1, 20); Between(0, 11) {
	case 0:
		Note(r.Peek(size))
	case 1:
		Note(r.Discard(size))
	case 2:
		into := make([]byte, size+1)
		Note(r.Read(into))
		Note(into)
	case 3:
		Note(r.ReadByte())
	case 4:
		Note(r.ReadRune())
	case 5:
		Note(r.UnreadByte())
	case 6:
		Note(r.UnreadRune())
	case 7:
		Note(r.ReadSlice(' '))
	case 8:
		Note(r.ReadLine())
	case 9:
		Note(r.ReadString('\n'))
	case 10:
		Note(r.ReadBytes(','))
	case 11:
		if OneIn(4) {
			Note(r.WriteTo(NewSink()))
		}
	}
}

func write(w *bufio.Writer) {
	switch Between(0, 6) {
	case 0:
		Note(w.Write([]byte(Text(5, "x", "0123456789"))))
	case 1:
		Note(w.WriteString(Text(5, "y", "abcdefghij")))
	case 2:
		Note(w.WriteByte('b'))
	case 3:
		Note(w.WriteRune(Of('r', 'é', '世', '😀', -1, 0xd800)))
	case 4:
		Note(w.Flush())
	case 5:
		Note(w.ReadFrom(NewSource(Text(5, "z", "ABCDEFGHIJ"))))
	case 6:
		Note(w.Write(append(w.AvailableBuffer(), "tail"...)))
	}
}

func splitAtCommas(data []byte, atEOF bool) (int, []byte, error) {
	before, _, found := bytes.Cut(data, []byte(","))
	switch {
	case bytes.HasPrefix(data, []byte("\x00")):
		return Of(-1, 1, 1000), nil, Of(nil, ErrBroken, bufio.ErrFinalToken)
	case found:
		return len(before) + 1, before, nil
	case atEOF:
		return 0, data, bufio.ErrFinalToken
	}
	return 0, nil, nil
}

func main() {
	splitters := []bufio.SplitFunc{bufio.ScanLines, bufio.ScanWords, bufio.ScanRunes, bufio.ScanBytes, splitAtCommas}
	Check("Reader", 60, func() {
		r := bufio.NewReaderSize(NewSource(text()), Of(0, 17, 64))
		for range 20 {
			read(r)
			Note(r.Buffered())
		}
	})
	Check("Writer", 60, func() {
		w := bufio.NewWriterSize(NewSink(), Of(1, 3, 8, 32))
		for range 12 {
			write(w)
			Note(w.Buffered(), w.Available())
		}
	})
	Check("split functions", 200, func() {
		data := slices.Clip([]byte(Of(text(), text(), "")))
		advance, token, err := Of(splitters...)(data, OneIn(2))
		Note(advance, token, token == nil, err)
	})
	Check("Scanner", 60, func() {
		s := bufio.NewScanner(Of[io.Reader](NewSource(text()), strings.NewReader(text())))
		s.Split(Of(splitters...))
		if OneIn(2) {
			s.Buffer(make([]byte, Of(0, 4, 16)), Of(0, 10, 40))
		}
		for s.Scan() {
			Note(s.Text(), s.Err())
		}
		Note(s.Bytes(), s.Err(), s.Scan())
	})
}
