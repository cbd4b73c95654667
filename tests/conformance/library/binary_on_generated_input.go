// run

package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	. "library/sample"
)

type point struct{ X, Y int16 }

type header struct {
	Magic [3]byte
	Valid bool
	_     uint16
	point
	Corners [2]point
	Scale   float64
	Phase   complex128
	Length  int64
}

func noise(size int) []byte {
	data := make([]byte, size)
	for i := range data {
		data[i] = Of(0, 1, 0x80, 0xff, byte(Random.Uint32()))
	}
	return data
}

func main() {
	Check("byte orders", 60, func() {
		order := Of[interface {
			binary.ByteOrder
			binary.AppendByteOrder
		}](binary.BigEndian, binary.LittleEndian, binary.NativeEndian)
		n, data := Random.Uint64(), noise(Between(1, 14))
		Note(fmt.Sprintf("%v %#v", order, order), order.AppendUint64(order.AppendUint32(order.AppendUint16(nil, uint16(n)), uint32(n)), n))
		Note(order.Uint16(data), order.Uint32(data), order.Uint64(data))
		order.PutUint64(data, n)
		order.PutUint32(data[1:], uint32(n))
		order.PutUint16(data[6:], uint16(n))
		Note(data)
	})
	Check("varints", 150, func() {
		n := int64(Random.Uint64()) >> Between(0, 63)
		data := Of(binary.AppendVarint(nil, n), noise(12), append(bytes.Repeat([]byte{0xff}, Between(8, 10)), noise(1)...))
		Note(binary.Varint(data))
		Note(binary.Uvarint(data))
		Note(binary.ReadVarint(bytes.NewReader(data)))
		Note(binary.PutVarint(data, n), data)
	})
	Check("values", 200, func() {
		order := Of[binary.ByteOrder](binary.BigEndian, binary.LittleEndian)
		value := Of[any](new(header), new(header), header{Length: 7}, make([]point, 2), new([]uint32{1}), make([]byte, 3), new(int8),
			new(bool), new(float32), uint16(258), new(int), "text", []string{}, new(struct{ hidden [1]uint8 }), new(struct{ P *int8 }))
		data := noise(Of(60, 60, Between(0, 8)))
		Note(binary.Size(value))
		Note(binary.Append([]byte{9}, order, value))
		Note(binary.Read(bytes.NewReader(data), order, value))
		Note(binary.Write(NewSink(), order, value))
		Note(binary.Decode(noise(len(data)), order, value))
		Note(binary.Encode(data, order, value))
		Note(data)
	})
}
