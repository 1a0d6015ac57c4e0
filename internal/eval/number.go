package eval

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"
)

// A Number is exact. The zero Number is 0.
type Number struct {
	whole int64
	ratio *big.Rat // set only for what whole cannot hold
}

// Int returns a whole number.
func Int(n int) Number { return Number{whole: int64(n)} }

// Ratio returns the number r, which the caller must not change afterwards.
func Ratio(r *big.Rat) Number {
	if r.IsInt() && r.Num().IsInt64() {
		return Number{whole: r.Num().Int64()}
	}
	return Number{ratio: r}
}

// Rat returns the number as a fraction, which the caller must not change.
func (n Number) Rat() *big.Rat {
	if n.ratio != nil {
		return n.ratio
	}
	return new(big.Rat).SetInt64(n.whole)
}

// Int returns the number, if it is whole and fits.
func (n Number) Int() (int, bool) {
	return int(n.whole), n.ratio == nil && int64(int(n.whole)) == n.whole
}

// Sign returns -1, 0 or 1.
func (n Number) Sign() int {
	if n.ratio != nil {
		return n.ratio.Sign()
	}
	return cmp.Compare(n.whole, 0)
}

// Compare returns -1, 0 or 1 as n is less than, equal to or more than other.
func (n Number) Compare(other Number) int {
	if n.ratio == nil && other.ratio == nil {
		return cmp.Compare(n.whole, other.whole)
	}
	return n.Rat().Cmp(other.Rat())
}

// String prints the number exactly if its decimals end. Otherwise it rounds to
// two decimals, or to three significant digits below 1.
func (n Number) String() string {
	if n.ratio == nil {
		return strconv.FormatInt(n.whole, 10)
	}
	// A float prints so few digits exactly, and far sooner. Templates print such lengths for every card.
	if top, bottom := n.ratio.Num(), n.ratio.Denom(); top.BitLen() < 30 && bottom.IsInt64() && 10_000%bottom.Int64() == 0 {
		return strconv.FormatFloat(float64(top.Int64())/float64(bottom.Int64()), 'f', -1, 64)
	}
	places, ends := n.ratio.FloatPrec()
	if ends {
		return n.ratio.FloatString(places)
	}
	places = 2
	if inverse := new(big.Int).Quo(n.ratio.Denom(), n.ratio.Num()); inverse.Sign() != 0 {
		places += len(inverse.Abs(inverse).String())
	}
	return strings.TrimSuffix(strings.TrimRight(n.ratio.FloatString(places), "0"), ".")
}

// small numbers can be added and multiplied without overflow.
func (n Number) small() bool { return n.ratio == nil && n.whole == int64(int32(n.whole)) }

func (n Number) bits() int {
	r := n.Rat()
	return max(r.Num().BitLen(), r.Denom().BitLen())
}

func (n Number) plus(other Number) Number {
	if n.small() && other.small() {
		return Number{whole: n.whole + other.whole}
	}
	return Ratio(new(big.Rat).Add(n.Rat(), other.Rat()))
}

func (n Number) minus(other Number) Number { return n.plus(other.times(Int(-1))) }

func (n Number) times(other Number) Number {
	if n.small() && other.small() {
		return Number{whole: n.whole * other.whole}
	}
	return Ratio(new(big.Rat).Mul(n.Rat(), other.Rat()))
}

func (n Number) over(other Number) Number {
	if n.small() && other.small() && n.whole%other.whole == 0 {
		return Number{whole: n.whole / other.whole}
	}
	return Ratio(new(big.Rat).Quo(n.Rat(), other.Rat()))
}

func (n Number) remainder(other Number) Number {
	if n.small() && other.small() {
		return Number{whole: n.whole % other.whole}
	}
	return n.minus(n.over(other).truncate().times(other))
}

func (n Number) floor() Number {
	if n.ratio == nil {
		return n
	}
	return Ratio(new(big.Rat).SetInt(new(big.Int).Div(n.ratio.Num(), n.ratio.Denom())))
}

func (n Number) ceil() Number { return n.times(Int(-1)).floor().times(Int(-1)) }

func (n Number) abs() Number { return n.times(Int(n.Sign())) }

func (n Number) truncate() Number { return n.abs().floor().times(Int(n.Sign())) }

// round takes halves away from zero.
func (n Number) round() Number {
	if n.ratio == nil {
		return n
	}
	return n.abs().plus(Ratio(big.NewRat(1, 2))).floor().times(Int(n.Sign()))
}

// power takes an exponent that is not negative.
func (n Number) power(exponent int) Number {
	r, e := n.Rat(), big.NewInt(int64(exponent))
	return Ratio(new(big.Rat).SetFrac(new(big.Int).Exp(r.Num(), e, nil), new(big.Int).Exp(r.Denom(), e, nil)))
}

func (n Number) float() float64 {
	f, _ := n.Rat().Float64()
	return f
}

// approximately keeps the twelve digits of f on which all processors agree.
func approximately(f float64) (Number, bool) { return decimal(strconv.FormatFloat(f, 'e', 11, 64)) }

func decimal(text string) (Number, bool) {
	if whole, err := strconv.ParseInt(text, 10, 64); err == nil {
		return Number{whole: whole}, true
	}
	r, ok := new(big.Rat).SetString(text)
	if !ok {
		return Number{}, false
	}
	return Ratio(r), true
}
