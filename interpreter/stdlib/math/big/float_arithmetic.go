package big

import "cmp"

func (x *Float) Cmp(y *Float) int {
	sign := x.Sign()
	switch {
	case sign != y.Sign():
		return cmp.Compare(sign, y.Sign())
	case x.form != finite || y.form != finite:
		return sign * cmp.Compare(x.form, y.form)
	case x.exponent() != y.exponent():
		return sign * cmp.Compare(x.exponent(), y.exponent())
	}
	scale := min(x.scale, y.scale)
	return sign * x.inUnits(scale).Cmp(y.inUnits(scale))
}

func (z *Float) Abs(x *Float) *Float {
	z.Set(x).neg = false
	return z
}

func (z *Float) Neg(x *Float) *Float {
	z.Set(x)
	z.neg = !z.neg
	return z
}

func (z *Float) Add(x, y *Float) *Float {
	return z.sum(x, y, y.neg, "addition of infinities with opposite signs")
}

func (z *Float) Sub(x, y *Float) *Float {
	return z.sum(x, y, !y.neg, "subtraction of infinities with equal signs")
}

// sum adds x to the magnitude of y with the given sign.
func (z *Float) sum(x, y *Float, yIsNegative bool, undefined string) *Float {
	switch z.defaultPrec(max(x.prec, y.prec)); {
	case x.form == finite && y.form == finite:
		scale := min(x.scale, y.scale)
		total := x.inUnits(scale).withSign(x.neg)
		total.Add(total, y.inUnits(scale).withSign(yIsNegative))
		return z.setRounded(total.neg || total.Sign() == 0 && z.mode == ToNegativeInf, *total, scale)
	case x.form == zero && y.form == zero:
		return z.setSpecial(zero, x.neg && yIsNegative, Exact)
	case x.form == y.form && x.neg != yIsNegative:
		z.failAsNaN(undefined)
	case x.form > y.form:
		return z.Set(x)
	}
	z.Set(y).neg = yIsNegative
	return z
}

func (z *Float) failAsNaN(message string) {
	z.setSpecial(zero, false, Exact)
	panic(ErrNaN{message})
}

func (z *Float) Mul(x, y *Float) *Float {
	switch z.defaultPrec(max(x.prec, y.prec)); {
	case x.form == finite && y.form == finite:
		return z.setRounded(x.neg != y.neg, *new(Int).Mul(&x.odd, &y.odd), x.scale+y.scale)
	case x.form != infinite && y.form != infinite:
		return z.setSpecial(zero, x.neg != y.neg, Exact)
	case x.form == zero || y.form == zero:
		z.failAsNaN("multiplication of zero with infinity")
	}
	return z.SetInf(x.neg != y.neg)
}

func (z *Float) Quo(x, y *Float) *Float {
	switch z.defaultPrec(max(x.prec, y.prec)); {
	case x.form < y.form:
		return z.setSpecial(zero, x.neg != y.neg, Exact)
	case x.form > y.form:
		return z.SetInf(x.neg != y.neg)
	case x.form != finite:
		z.failAsNaN("division of zero by zero or infinity by infinity")
	}
	quotient, exponent := stickyQuotient(&x.odd, &y.odd, int(z.prec))
	return z.setRounded(x.neg != y.neg, *quotient, x.scale-y.scale+exponent)
}

// Sqrt takes the rounding mode of x and does not work out its accuracy, as in Go.
func (z *Float) Sqrt(x *Float) *Float {
	if z.defaultPrec(x.prec); x.Sign() < 0 {
		panic(ErrNaN{"square root of negative operand"})
	}
	if x.form != finite {
		return z.Set(x)
	}
	scale := x.scale>>1 - max(int(z.prec)+3-x.odd.BitLen()/2, 0)
	square := x.inUnits(2 * scale)
	root := new(Int).Sqrt(square)
	if new(Int).Mul(root, root).Cmp(square) != 0 {
		root.abs[0] |= 1
	}
	z.SetMode(x.mode).setRounded(false, *root, scale).acc = Exact
	return z
}
