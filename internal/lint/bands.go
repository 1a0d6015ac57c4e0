package lint

import (
	"math/big"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
)

// A band is a row's from and to. nil is an open end.
type band struct {
	unnamed  bool // its key is only one of its ends
	row      *eval.Row
	from, to *big.Rat
}

func (b band) name() string {
	if b.unnamed && b.from != nil && b.to != nil {
		return eval.Ratio(b.from).String() + " to " + eval.Ratio(b.to).String()
	}
	return b.row.Key()
}

// Bands checks a table that has numbers in the columns from and to.
func Bands(table *eval.Table, problems *diag.List) {
	if !table.Has("from") || !table.Has("to") {
		return
	}
	var bands, backwards []band
	places, unnamed := 0, slices.Contains([]string{"from", "to"}, strings.ToLower(table.KeyColumn()))
	for _, row := range table.AllRows() {
		var ends [2]*big.Rat
		for i, column := range [...]string{"from", "to"} {
			cell, _ := eval.NewScope(nil).Cell(row, column, row.Pos)
			if eval.Blank(cell) {
				continue
			}
			n, err := eval.AsNumber(cell, row.Pos)
			if err != nil {
				return // these are places, people or times
			}
			decimals, _ := n.Rat().FloatPrec()
			ends[i], places = n.Rat(), max(places, decimals)
		}
		if b := (band{unnamed, row, ends[0], ends[1]}); b.from != nil && b.to != nil && b.from.Cmp(b.to) > 0 {
			backwards = append(backwards, b)
		} else if b.from != nil || b.to != nil {
			bands = append(bands, b)
		}
	}
	if len(backwards) > 1 {
		return // these are routes between numbered places
	}
	for _, b := range backwards {
		problems.Add(diag.Warnf(b.row.Pos, "empty-band", "this band holds nothing, because its from is above its to").Hintf("swap them"))
	}
	step := new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil))
	// Where bands start afresh, as for each class of character, each set stands alone.
	for len(bands) > 0 {
		end := 1 + slices.IndexFunc(bands[1:], func(b band) bool { return compareFrom(b, bands[0]) == 0 })
		if end < 2 || end == len(bands)-1 {
			end = len(bands)
		}
		checkBands(bands[:end], step, problems)
		bands = bands[end:]
	}
}

func compareFrom(a, b band) int {
	switch {
	case a.from == nil && b.from == nil:
		return 0
	case a.from == nil:
		return -1
	case b.from == nil:
		return 1
	}
	return a.from.Cmp(b.from)
}

func checkBands(bands []band, step *big.Rat, problems *diag.List) {
	slices.SortStableFunc(bands, compareFrom)
	furthest := bands[0]
	for _, next := range bands[1:] {
		if furthest.to == nil || next.from == nil || next.from.Cmp(furthest.to) <= 0 {
			problems.Add(diag.Warnf(next.row.Pos, "band-overlap", "the bands %q and %q overlap", furthest.name(), next.name()).
				Hintf("from and to both count, so start each band above the end of the one before"))
		} else if from, to := new(big.Rat).Add(furthest.to, step), new(big.Rat).Sub(next.from, step); from.Cmp(to) <= 0 {
			missing := eval.Ratio(from).String()
			if from.Cmp(to) < 0 {
				missing += " to " + eval.Ratio(to).String()
			}
			problems.Add(diag.Warnf(next.row.Pos, "band-gap", "no band holds %s, between %q and %q", missing, furthest.name(), next.name()).
				Hintf("widen one of the two"))
		}
		if furthest.to != nil && (next.to == nil || next.to.Cmp(furthest.to) > 0) {
			furthest = next
		}
	}
}
