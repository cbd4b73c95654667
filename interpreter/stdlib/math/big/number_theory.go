package big

import "math/rand"

func squareRoot(z, x *Int) *Int
func power(z, x, positive *Int) *Int
func modularPower(z, x, notNegative, modulus *Int) *Int
func binomial(z *Int, n, k int64) *Int
func gcd(z, a, b *Int) *Int
func extendedGCD(z, x, y, a, b *Int)
func jacobi(x, y *Int) int
func passesPrimalityTests(x *Int, rounds int) bool

func (z *Int) Sqrt(x *Int) *Int {
	if x.neg {
		panic("square root of negative number")
	}
	return squareRoot(z, x)
}

func (z *Int) Exp(x, y, m *Int) *Int {
	switch modular := m != nil && m.Sign() != 0; {
	case !modular && y.Sign() <= 0:
		return z.SetInt64(1)
	case !modular:
		return power(z, x, y)
	case y.neg:
		if x = new(Int).ModInverse(x, m); x == nil {
			return nil
		}
		y = new(Int).Neg(y)
	}
	return modularPower(z, x, y, m)
}

func (z *Int) MulRange(a, b int64) *Int {
	switch {
	case a > b:
		return z.SetInt64(1)
	case a <= 0 && b >= 0:
		return z.SetInt64(0)
	case a == b:
		return z.SetInt64(a)
	}
	// Halving keeps the factors of like size, where multiplication is at its best.
	middle := a + (b-a)/2
	return z.Mul(new(Int).MulRange(a, middle), new(Int).MulRange(middle+1, b))
}

func (z *Int) Binomial(n, k int64) *Int {
	switch {
	case k > n:
		return z.SetInt64(0)
	case k < 0:
		return z.SetInt64(1)
	}
	return binomial(z, n, k)
}

func (z *Int) GCD(x, y, a, b *Int) *Int {
	if x == nil && y == nil {
		return gcd(z, a, b)
	}
	extendedGCD(z, x, y, a, b)
	return z
}

func (z *Int) ModInverse(g, n *Int) *Int {
	if g.neg {
		nonZero(n)
	}
	var divisor, inverse Int
	if !divisor.GCD(&inverse, nil, g, n).isOne() {
		return nil
	}
	if n.Sign() == 0 {
		return z.Set(&inverse)
	}
	return z.Mod(&inverse, n)
}

func Jacobi(x, y *Int) int {
	if y.Bit(0) == 0 {
		panic("big: invalid 2nd argument to Int.Jacobi: need odd integer but got " + y.String())
	}
	return jacobi(x, y)
}

// ModSqrt chooses among its methods as Go does, because they do not agree on which of the two roots they find.
func (z *Int) ModSqrt(x, p *Int) *Int {
	if symbol := Jacobi(x, p); symbol < 0 {
		return nil
	} else if symbol == 0 {
		return z.SetInt64(0)
	}
	field := residues{p}
	if p.Uint64()%8 == 5 {
		return z.Set(field.atkinRoot(x))
	}
	return z.Set(field.tonelliShanksRoot(x))
}

// residues is arithmetic modulo a prime.
type residues struct{ prime *Int }

func (f residues) power(x, exponent *Int) *Int { return new(Int).Exp(x, exponent, f.prime) }

func (f residues) product(factors ...*Int) *Int {
	z := NewInt(1)
	for _, factor := range factors {
		z.Mod(z.Mul(z, factor), f.prime)
	}
	return z
}

func (f residues) atkinRoot(x *Int) *Int {
	doubled := new(Int).Lsh(x, 1)
	v := f.power(doubled, new(Int).Rsh(f.prime, 3))
	i := f.product(doubled, v, v)
	return f.product(x, v, i.Sub(i, NewInt(1)))
}

func (f residues) tonelliShanksRoot(x *Int) *Int {
	odd := new(Int).Sub(f.prime, NewInt(1))
	twos := int(odd.TrailingZeroBits())
	odd.Rsh(odd, uint(twos))
	half := f.power(x, new(Int).Rsh(odd, 1))
	root, excess := f.product(half, x), f.product(half, half, x) // root² = x × excess
	if twos == 1 {
		return root
	}
	nonResidue := int64(2)
	for Jacobi(NewInt(nonResidue), f.prime) >= 0 {
		nonResidue++
	}
	generator := f.power(NewInt(nonResidue), odd)
	for bit := twos - 2; bit >= 0; bit-- {
		squared := f.product(generator, generator)
		if !f.power(excess, powerOfTwo(bit)).isOne() {
			root, excess = f.product(root, generator), f.product(excess, squared)
		}
		generator = squared
	}
	return root
}

func (x *Int) ProbablyPrime(n int) bool {
	if n < 0 {
		panic("negative n for ProbablyPrime")
	}
	return !x.neg && passesPrimalityTests(x, n)
}

func (z *Int) Rand(rnd *rand.Rand, n *Int) *Int {
	if n.Sign() <= 0 {
		return z.SetInt64(0)
	}
	words := make([]Word, len(n.abs))
	for {
		for i := range words {
			words[i] = Word(rnd.Uint32()) | Word(rnd.Uint32())<<32
		}
		words[len(words)-1] &= ^Word(0) >> (-n.BitLen() & 63)
		if drawn := new(Int).SetBits(words); drawn.Cmp(n) < 0 {
			return z.Set(drawn)
		}
	}
}
