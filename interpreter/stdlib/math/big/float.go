package big

import "math"

const (
	MaxExp  = math.MaxInt32
	MinExp  = math.MinInt32
	MaxPrec = math.MaxUint32
)

// In the order of their magnitudes.
type form byte

const (
	zero form = iota
	finite
	infinite
)

type Float struct {
	prec uint32
	mode RoundingMode
	acc  Accuracy
	form form
	neg  bool

	// A finite magnitude is odd × 2^scale. The words of odd never change, so Floats may share them.
	odd   Int
	scale int
}

type ErrNaN struct {
	msg string
}

func (err ErrNaN) Error() string { return err.msg }

func (z *Float) defaultPrec(prec uint32) *Float {
	if z.prec == 0 {
		z.prec = prec
	}
	return z
}

func (z *Float) setSpecial(special form, negative bool, accuracy Accuracy) *Float {
	z.form, z.neg, z.acc = special, negative, accuracy
	return z
}

// setRounded makes z the rounded ±|magnitude| × 2^scale, and takes over the magnitude's words.
func (z *Float) setRounded(negative bool, magnitude Int, scale int) *Float {
	if len(magnitude.abs) == 0 {
		return z.setSpecial(zero, negative, Exact)
	}
	z.form, z.neg, z.acc = finite, negative, Exact
	if z.setMagnitude(magnitude.abs, scale); z.exponent() < MinExp {
		return z.setSpecial(zero, negative, inexact(negative, false))
	}
	if excess := z.odd.BitLen() - int(z.prec); excess > 0 {
		var kept *Int
		kept, z.acc = z.mode.dropBits(&z.odd, excess, negative)
		z.setMagnitude(kept.abs, z.scale+excess)
	}
	if z.exponent() > MaxExp {
		return z.setSpecial(infinite, negative, inexact(negative, true))
	}
	return z
}

func (z *Float) setMagnitude(words nat, scale int) {
	if z.odd, z.scale = (Int{abs: words}), scale; words[0]%2 == 0 {
		twos := z.odd.TrailingZeroBits()
		z.odd, z.scale = *new(Int).Rsh(&z.odd, twos), scale+int(twos)
	}
}

// exponent is that of a mantissa in [0.5, 1).
func (x *Float) exponent() int { return x.scale + x.odd.BitLen() }

// inUnits counts a finite magnitude in units of 2^scale, and drops any fraction.
func (x *Float) inUnits(scale int) *Int {
	if scale > x.scale {
		return new(Int).Rsh(&x.odd, uint(scale-x.scale))
	}
	return new(Int).Lsh(&x.odd, uint(x.scale-scale))
}

func (x *Float) Prec() uint         { return uint(x.prec) }
func (x *Float) Mode() RoundingMode { return x.mode }
func (x *Float) Acc() Accuracy      { return x.acc }
func (x *Float) Signbit() bool      { return x.neg }
func (x *Float) IsInf() bool        { return x.form == infinite }
func (x *Float) IsInt() bool        { return x.form == zero || x.form == finite && x.scale >= 0 }

func (x *Float) MinPrec() uint {
	if x.form != finite {
		return 0
	}
	return uint(x.odd.BitLen())
}

func (x *Float) Sign() int {
	switch {
	case x.form == zero:
		return 0
	case x.neg:
		return -1
	}
	return 1
}

func (z *Float) SetPrec(prec uint) *Float {
	if z.prec = uint32(min(prec, MaxPrec)); prec == 0 && z.form == finite {
		return z.setSpecial(zero, z.neg, inexact(z.neg, false))
	}
	return z.Set(z)
}

func (z *Float) SetMode(mode RoundingMode) *Float {
	z.mode, z.acc = mode, Exact
	return z
}

func (z *Float) Set(x *Float) *Float {
	if z.defaultPrec(x.prec); x.form != finite {
		return z.setSpecial(x.form, x.neg, Exact)
	}
	return z.setRounded(x.neg, x.odd, x.scale)
}

func (z *Float) Copy(x *Float) *Float {
	*z = *x
	return z
}

func (z *Float) SetInf(signbit bool) *Float { return z.setSpecial(infinite, signbit, Exact) }

func (x *Float) MantExp(mant *Float) (exp int) {
	if x.form == finite {
		exp = x.exponent()
	}
	if mant != nil {
		mant.Copy(x).scale -= exp
	}
	return exp
}

func (z *Float) SetMantExp(mant *Float, exp int) *Float {
	if z.Copy(mant).form != finite {
		return z
	}
	return z.setRounded(z.neg, z.odd, z.scale+min(max(exp, -1<<40), 1<<40))
}
