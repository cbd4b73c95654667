package rand

import (
	"errors"
	"internal/bigendian"
	"internal/random"
)

type PCG struct{ hi, lo uint64 }

func NewPCG(seed1, seed2 uint64) *PCG   { return &PCG{seed1, seed2} }
func (p *PCG) Seed(seed1, seed2 uint64) { *p = PCG{seed1, seed2} }
func (p *PCG) Uint64() uint64           { return random.Next(random.PCG(&p.hi)) }

func (p *PCG) MarshalBinary() ([]byte, error) { return p.AppendBinary(nil) }

func (p *PCG) AppendBinary(b []byte) ([]byte, error) {
	return bigendian.Append(bigendian.Append(append(b, "pcg:"...), p.hi, 8), p.lo, 8), nil
}

func (p *PCG) UnmarshalBinary(data []byte) error {
	saved := string(data)
	if len(saved) != 20 || saved[:4] != "pcg:" {
		return errors.New("invalid PCG encoding")
	}
	p.Seed(bigendian.Read(saved[4:12]), bigendian.Read(saved[12:]))
	return nil
}
