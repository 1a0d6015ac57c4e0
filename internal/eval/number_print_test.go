package eval

import (
	"math/big"
	"testing"
)

func TestShortDecimalsPrintExactly(t *testing.T) {
	for _, top := range []int64{1, -1, 3, 127, -1001, 1<<29 - 1, 1<<30 + 1} {
		for _, bottom := range []int64{2, 5, 10, 16, 625, 10_000, 100_000} {
			ratio := big.NewRat(top, bottom)
			places, _ := ratio.FloatPrec()
			if got, want := Ratio(ratio).String(), ratio.FloatString(places); got != want {
				t.Errorf("%v prints as %s, want %s", ratio, got, want)
			}
		}
	}
}
