package binary

import (
	"errors"
	"io"
)

// A varint has seven bits in each byte, the lowest first. The top bit says that more follow.
const (
	MaxVarintLen16 = 3
	MaxVarintLen32 = 5
	MaxVarintLen64 = 10

	more = 0x80
)

var errOverflow = errors.New("binary: varint overflows a 64-bit integer")

// Signed numbers are folded to 0, -1, 1, -2 and so on, which keeps small ones short.
func folded(x int64) uint64   { return uint64(x<<1 ^ x>>63) }
func unfolded(x uint64) int64 { return int64(x>>1) ^ -int64(x&1) }

func PutVarint(buf []byte, x int64) int       { return PutUvarint(buf, folded(x)) }
func AppendVarint(buf []byte, x int64) []byte { return AppendUvarint(buf, folded(x)) }

func PutUvarint(buf []byte, x uint64) int {
	for i := 0; ; i, x = i+1, x>>7 {
		if buf[i] = byte(x); x < more {
			return i + 1
		}
		buf[i] |= more
	}
}

func AppendUvarint(buf []byte, x uint64) []byte {
	for ; x >= more; x >>= 7 {
		buf = append(buf, byte(x|more))
	}
	return append(buf, byte(x))
}

func Uvarint(buf []byte) (uint64, int) {
	var x uint64
	for i, b := range buf {
		if i == MaxVarintLen64 || i == MaxVarintLen64-1 && 1 < b && b < more {
			return 0, -i - 1
		}
		if x |= uint64(b&^more) << (7 * i); b < more {
			return x, i + 1
		}
	}
	return 0, 0
}

func Varint(buf []byte) (int64, int) {
	x, size := Uvarint(buf)
	return unfolded(x), size
}

func ReadUvarint(r io.ByteReader) (uint64, error) {
	var x uint64
	for i := range MaxVarintLen64 {
		b, err := r.ReadByte()
		switch {
		case err == io.EOF && i > 0:
			return x, io.ErrUnexpectedEOF
		case err != nil:
			return x, err
		case i == MaxVarintLen64-1 && 1 < b && b < more:
			return x, errOverflow
		}
		if x |= uint64(b&^more) << (7 * i); b < more {
			return x, nil
		}
	}
	return x, errOverflow
}

func ReadVarint(r io.ByteReader) (int64, error) {
	x, err := ReadUvarint(r)
	return unfolded(x), err
}
