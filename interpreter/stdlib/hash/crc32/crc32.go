// Package crc32 computes 32-bit cyclic redundancy checks. Polynomials have their lowest term in the highest bit.
package crc32

import (
	"hash"
	"internal/bigendian"
)

const Size = 4

const (
	IEEE       = 0xedb88320
	Castagnoli = 0x82f63b78
	Koopman    = 0xeb31d82e
)

// A Table has the remainder of each byte.
type Table [256]uint32

var IEEETable = MakeTable(IEEE)

func MakeTable(poly uint32) *Table {
	table := new(Table)
	for i := range table {
		remainder := uint32(i)
		for range 8 {
			remainder = remainder>>1 ^ remainder&1*poly
		}
		table[i] = remainder
	}
	return table
}

func Update(crc uint32, tab *Table, p []byte) uint32 { return update(crc, tab[:], p) }
func Checksum(data []byte, tab *Table) uint32        { return Update(0, tab, data) }
func ChecksumIEEE(data []byte) uint32                { return Update(0, IEEETable, data) }

func update(sum uint32, table []uint32, data []byte) uint32

type digest struct {
	sum   uint32
	table *Table
}

func New(tab *Table) hash.Hash32 { return &digest{table: tab} }
func NewIEEE() hash.Hash32       { return New(IEEETable) }

func (d *digest) Size() int                   { return Size }
func (d *digest) BlockSize() int              { return 1 }
func (d *digest) Reset()                      { d.sum = 0 }
func (d *digest) Sum32() uint32               { return d.sum }
func (d *digest) Sum(b []byte) []byte         { return bigendian.Append(b, uint64(d.sum), Size) }
func (d *digest) Clone() (hash.Cloner, error) { return new(*d), nil }

func (d *digest) Write(data []byte) (int, error) {
	d.sum = Update(d.sum, d.table, data)
	return len(data), nil
}
