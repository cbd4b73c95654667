// run

package main

import (
	"encoding/json"
	"fmt"
	. "library/sample"
	"math"
	"math/big"
	"math/rand"
	"strings"
)

func integer() *big.Int {
	x := big.NewInt(Of(0, 1, 2, 5, 10, Random.Int64N(1000), Random.Int64(), math.MaxInt64))
	for range Of(0, 0, 1, 3) {
		x.Add(x.Lsh(x, uint(Of(1, 17, 64))), new(big.Int).SetUint64(Of(0, 1, Random.Uint64())))
	}
	if OneIn(3) {
		x.Neg(x)
	}
	return x
}

func fraction() *big.Rat {
	if denominator := integer(); denominator.Sign() != 0 {
		return new(big.Rat).SetFrac(integer(), denominator)
	}
	return new(big.Rat)
}

func blank() *big.Float {
	return new(big.Float).SetPrec(uint(Of(0, 1, 2, 24, 53, 64, 100, 200))).SetMode(big.RoundingMode(Of(0, Between(0, 5))))
}

func float() *big.Float {
	if OneIn(6) {
		return blank().SetFloat64(Of(0, math.Copysign(0, -1), math.Inf(1), math.Inf(-1), 0.5, 2.5, 0.1, 1e21, 999999.5, 5e-324))
	}
	x := blank().SetRat(fraction())
	return x.SetMantExp(x, Of(0, 0, 0, Between(-70, 70), Between(-1100, 1100), -1074, -149, 127))
}

func describe(x *big.Float) string {
	if x == nil {
		return "nil"
	}
	return fmt.Sprint(x.Text('p', 0), x.Prec(), x.Mode(), x.Acc())
}

func verb(letters string) string {
	return "%" + Text(2, "+", "-", " ", "#", "0") + Of("", "", "3", "30") + Of("", "", ".0", ".1", ".4", ".25") + Of(strings.Split(letters, "")...)
}

func literal() string {
	text := Of("", "", "-", "+") + Of("", "", "", "0", "0x", "0b", "0O") + Text(5, "0", "1", "1", "7", "25", "1_0")
	text += Of("", "", ".", ".5", ".0_1", "/3", "/0x10") + Of("", "", "", "e3", "E-40", "p-2", "e+1_0")
	if OneIn(4) {
		return Damage(text, "_", "f", "Z", ".", "9", "/", "-", " ", "")
	}
	return text
}

func main() {
	Check("Int arithmetic", 150, func() {
		x, y := integer(), integer()
		Note(x, y, x.Cmp(y), x.CmpAbs(y), x.Sign(), x.BitLen(), x.TrailingZeroBits(), x.Bytes(), x.Bits())
		Note(x.Int64(), x.Uint64(), x.IsInt64(), x.IsUint64(), new(big.Int).SetBytes(x.Bytes()), fmt.Sprint(x.Float64()))
		z, count := new(big.Int), Between(0, 130)
		Note(z.Not(x).String(), z.Lsh(x, uint(count)).String(), z.Rsh(x, uint(count)).String(), z.Neg(z).String(), x.Bit(count))
		Note(z.SetBit(z.Set(x), count, uint(Between(0, 1))), new(big.Int).SetBit(x, count, 1))
		for _, operation := range []func(z, x, y *big.Int) *big.Int{
			(*big.Int).Add, (*big.Int).Sub, (*big.Int).Mul, (*big.Int).And, (*big.Int).AndNot, (*big.Int).Or, (*big.Int).Xor,
			(*big.Int).Quo, (*big.Int).Rem, (*big.Int).Div, (*big.Int).Mod,
		} {
			Note(operation(z.Set(x), z, y).String(), operation(z.Set(y), x, z).String())
		}
		Note(z.QuoRem(x, y, new(big.Int)))
		Note(z.DivMod(x, y, new(big.Int)))
		Note(x.FillBytes(make([]byte, 10)))
	})
	Check("number theory", 150, func() {
		x, y, z, s, t := integer(), integer(), new(big.Int), new(big.Int), new(big.Int)
		// Go can leave a minus sign on a cofactor of zero, which negating drops.
		Note(x, y, z.GCD(s, t, x, y), s.Neg(s), t.Neg(t), new(big.Int).GCD(nil, nil, x, y), x.ProbablyPrime(Between(0, 2)))
		Note(z.Exp(x, big.NewInt(int64(Between(-1, 5))), nil))
		Note(z.Exp(big.NewInt(int64(Between(-1, 1))), y, nil))
		Note(z.Exp(x, new(big.Int).Abs(y), big.NewInt(int64(Of(1, 2, 97, -97, 1000)))))
		Note(z.MulRange(int64(Between(-30, 30)), int64(Between(-30, 30))))
		Note(z.Binomial(int64(Between(-2, 90)), int64(Between(-2, 90))))
		Note(z.Rand(rand.New(rand.NewSource(1)), x))
		prime := big.NewInt(Of[int64](3, 5, 13, 17, 97, 257, 65537, 998244353, 1000000007, 1000000021))
		Note(z.ModSqrt(x, prime))
		Note(z.Exp(new(big.Int).Abs(x), y, prime))
		Note(z.ModInverse(x, y))
		Note(big.Jacobi(x, y))
		Note(z.Sqrt(x))
	})
	Check("Int as text", 150, func() {
		format, x := verb("bdoOsvxXq"), Of(integer(), integer(), integer(), nil)
		Note(format, fmt.Sprintf(format, x), x.Text(Between(2, 62)))
		text, base := literal(), Of(0, 0, 10, 16, 62)
		Note(text, base)
		Note(new(big.Int).SetString(text, base))
		var scanned big.Int
		var rest string
		if count, err := fmt.Sscanf(text, Of("%v%s", "%d%s", "%x%s"), &scanned, &rest); count > 0 {
			Note(&scanned, rest)
		} else {
			Note(err)
		}
		encoded, _ := json.Marshal([]*big.Int{x})
		var decoded []*big.Int
		Note(string(encoded), json.Unmarshal(encoded, &decoded), decoded)
	})
	Check("Rat", 150, func() {
		x, y, z, text := fraction(), fraction(), new(big.Rat), literal()
		Note(x, y, x.Cmp(y), x.IsInt(), x.RatString(), x.FloatString(Between(-1, 12)), fmt.Sprint(x.FloatPrec()))
		Note(fmt.Sprint(x.Float64()), fmt.Sprint(x.Float32()), z.SetFloat64(Random.NormFloat64()*1e10))
		parsed, ok := new(big.Rat).SetString(text)
		Note(text, ok, parsed)
		Note(z.Abs(x).String(), z.Neg(x).String())
		for _, operation := range []func(z, x, y *big.Rat) *big.Rat{(*big.Rat).Add, (*big.Rat).Sub, (*big.Rat).Mul, (*big.Rat).Quo} {
			Note(operation(z.Set(x), z, y).String(), operation(z.Set(y), x, z).String())
		}
		Note(z.Inv(z))
	})
	Check("Float arithmetic", 200, func() {
		x, y := float(), float()
		Note(describe(x), describe(y), x.Cmp(y), x.Sign(), x.IsInt(), x.MinPrec(), x.MantExp(nil))
		Note(fmt.Sprint(x.Float64()), fmt.Sprint(x.Float32()), fmt.Sprint(x.Int64()), fmt.Sprint(x.Uint64()))
		Note(fmt.Sprint(x.Int(nil)), fmt.Sprint(x.Rat(nil)), describe(blank().Neg(x)), describe(blank().Sub(blank().Abs(x), y)))
		Note(describe(blank().Add(x, y)), describe(blank().Mul(x, y)), describe(blank().Quo(x, y)), describe(blank().Sub(x, x)))
		Note(describe(new(big.Float).Copy(x).SetPrec(uint(Between(0, 60)))))
		Note(describe(new(big.Float).SetPrec(300).Sqrt(x.SetMode(big.ToNearestEven))))
	})
	Check("Float as text", 200, func() {
		x, format := float(), verb("eEfFgGbxvd")
		Note(describe(x), format, fmt.Sprintf(format, x), x.String(), x.Text(Of([]byte("efgxbz")...), Between(-1, 8)))
		text := Of(literal(), literal(), literal(), x.Text('g', 20))
		parsed, base, err := blank().Parse(text, Of(0, 0, 10, 16))
		Note(text, describe(parsed), base, err)
	})
}
