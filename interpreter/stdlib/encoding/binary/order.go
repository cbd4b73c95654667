// Package binary converts between numbers and bytes.
package binary

import (
	"math/bits"
	"unsafe"
)

type ByteOrder interface {
	Uint16([]byte) uint16
	Uint32([]byte) uint32
	Uint64([]byte) uint64
	PutUint16([]byte, uint16)
	PutUint32([]byte, uint32)
	PutUint64([]byte, uint64)
	String() string
}

type AppendByteOrder interface {
	AppendUint16([]byte, uint16) []byte
	AppendUint32([]byte, uint32) []byte
	AppendUint64([]byte, uint64) []byte
	String() string
}

type (
	littleEndian struct{}
	bigEndian    struct{}
	nativeEndian struct{ littleEndian }
)

var (
	LittleEndian littleEndian
	BigEndian    bigEndian
	NativeEndian nativeEndian
)

// at views the first bytes as a number in the machine's order, which is little-endian.
func at[T any](b []byte) *T {
	var number T
	_ = b[unsafe.Sizeof(number)-1]
	return (*T)(unsafe.Pointer(&b[0]))
}

func appendNumber[T any](b []byte, v T) []byte {
	start := len(b)
	b = append(b, "\x00\x00\x00\x00\x00\x00\x00\x00"[:unsafe.Sizeof(v)]...)
	*at[T](b[start:]) = v
	return b
}

func (littleEndian) Uint16(b []byte) uint16 { return *at[uint16](b) }
func (littleEndian) Uint32(b []byte) uint32 { return *at[uint32](b) }
func (littleEndian) Uint64(b []byte) uint64 { return *at[uint64](b) }

func (littleEndian) PutUint16(b []byte, v uint16) { *at[uint16](b) = v }
func (littleEndian) PutUint32(b []byte, v uint32) { *at[uint32](b) = v }
func (littleEndian) PutUint64(b []byte, v uint64) { *at[uint64](b) = v }

func (littleEndian) AppendUint16(b []byte, v uint16) []byte { return appendNumber(b, v) }
func (littleEndian) AppendUint32(b []byte, v uint32) []byte { return appendNumber(b, v) }
func (littleEndian) AppendUint64(b []byte, v uint64) []byte { return appendNumber(b, v) }

func (bigEndian) Uint16(b []byte) uint16 { return bits.ReverseBytes16(*at[uint16](b)) }
func (bigEndian) Uint32(b []byte) uint32 { return bits.ReverseBytes32(*at[uint32](b)) }
func (bigEndian) Uint64(b []byte) uint64 { return bits.ReverseBytes64(*at[uint64](b)) }

func (bigEndian) PutUint16(b []byte, v uint16) { *at[uint16](b) = bits.ReverseBytes16(v) }
func (bigEndian) PutUint32(b []byte, v uint32) { *at[uint32](b) = bits.ReverseBytes32(v) }
func (bigEndian) PutUint64(b []byte, v uint64) { *at[uint64](b) = bits.ReverseBytes64(v) }

func (bigEndian) AppendUint16(b []byte, v uint16) []byte {
	return appendNumber(b, bits.ReverseBytes16(v))
}
func (bigEndian) AppendUint32(b []byte, v uint32) []byte {
	return appendNumber(b, bits.ReverseBytes32(v))
}
func (bigEndian) AppendUint64(b []byte, v uint64) []byte {
	return appendNumber(b, bits.ReverseBytes64(v))
}

func (littleEndian) String() string   { return "LittleEndian" }
func (littleEndian) GoString() string { return "binary.LittleEndian" }
func (bigEndian) String() string      { return "BigEndian" }
func (bigEndian) GoString() string    { return "binary.BigEndian" }
func (nativeEndian) String() string   { return "NativeEndian" }
func (nativeEndian) GoString() string { return "binary.NativeEndian" }
