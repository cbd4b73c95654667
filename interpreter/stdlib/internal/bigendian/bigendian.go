// Package bigendian writes and reads the integers in hash sums, saved generator states and encoded times.
package bigendian

// Append adds the low size bytes of value, most significant first.
func Append(bytes []byte, value uint64, size int) []byte {
	for ; size > 0; size-- {
		bytes = append(bytes, byte(value>>(8*size-8)))
	}
	return bytes
}

// Read takes at most eight bytes.
func Read(bytes string) (value uint64) {
	for i := range len(bytes) {
		value = value<<8 | uint64(bytes[i])
	}
	return value
}
