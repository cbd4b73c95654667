// Package fnv implements the Fowler-Noll-Vo hashes. FNV-1 multiplies and then mixes a byte in; FNV-1a does the reverse.
package fnv

import (
	"errors"
	"hash"
	"internal/bigendian"
)

// digest is every width and variant at once. A sum narrower than the state is its low bytes.
type digest struct {
	high, low uint64
	size      int
	mixFirst  bool
}

// The offset bases.
const (
	basis32                   = 0x811c9dc5
	basis64                   = 0xcbf29ce484222325
	basis128High, basis128Low = 0x6c62272e07bb0142, 0x62b821756295c58d
)

func (d *digest) Reset() {
	switch d.size {
	case 4:
		d.low = basis32
	case 8:
		d.low = basis64
	default:
		d.high, d.low = basis128High, basis128Low
	}
}

func (d *digest) Size() int      { return d.size }
func (d *digest) BlockSize() int { return 1 }

func (d *digest) Write(data []byte) (int, error) {
	absorb(d, data)
	return len(data), nil
}

func absorb(d *digest, data []byte)

func (d *digest) Sum(b []byte) []byte {
	return bigendian.Append(bigendian.Append(b, d.high, d.size-8), d.low, min(d.size, 8))
}

// identifier starts a saved state, and numbers the six hashes from 1.
func (d *digest) identifier() string {
	number := d.size/8*2 + 1
	if d.mixFirst {
		number++
	}
	return "fnv" + string(rune(number))
}

func (d *digest) MarshalBinary() ([]byte, error) { return d.AppendBinary(nil) }

func (d *digest) AppendBinary(b []byte) ([]byte, error) {
	return d.Sum(append(b, d.identifier()...)), nil
}

func (d *digest) UnmarshalBinary(b []byte) error {
	if len(b) < 4 || string(b[:4]) != d.identifier() {
		return errors.New("hash/fnv: invalid hash state identifier")
	}
	sum := string(b[4:])
	if len(sum) != d.size {
		return errors.New("hash/fnv: invalid hash state size")
	}
	split := max(d.size-8, 0)
	d.high, d.low = bigendian.Read(sum[:split]), bigendian.Read(sum[split:])
	return nil
}

type (
	sum32  struct{ digest }
	sum64  struct{ digest }
	sum128 struct{ digest }
)

func New32() hash.Hash32  { return &sum32{digest{0, basis32, 4, false}} }
func New32a() hash.Hash32 { return &sum32{digest{0, basis32, 4, true}} }
func New64() hash.Hash64  { return &sum64{digest{0, basis64, 8, false}} }
func New64a() hash.Hash64 { return &sum64{digest{0, basis64, 8, true}} }
func New128() hash.Hash   { return &sum128{digest{basis128High, basis128Low, 16, false}} }
func New128a() hash.Hash  { return &sum128{digest{basis128High, basis128Low, 16, true}} }

func (s *sum32) Sum32() uint32 { return uint32(s.low) }
func (s *sum64) Sum64() uint64 { return s.low }

func (s *sum32) Clone() (hash.Cloner, error)  { return new(*s), nil }
func (s *sum64) Clone() (hash.Cloner, error)  { return new(*s), nil }
func (s *sum128) Clone() (hash.Cloner, error) { return new(*s), nil }
