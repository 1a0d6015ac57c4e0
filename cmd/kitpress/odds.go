package main

import (
	"bufio"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/dice"
)

func oddsCommand() *cobra.Command {
	var flags kitFlags
	command := &cobra.Command{
		Use:   "odds DICE",
		Short: "Print the exact odds of a dice expression",
		Example: `  kitpress odds 4d6kh3
  kitpress odds "2d6 < 7"
  kitpress odds -- -1D3`,
		RunE: func(_ *cobra.Command, words []string) error {
			text := strings.Join(words, " ")
			switch {
			case text == "":
				return wrongCallf("odds needs dice, as in: kitpress odds 2d6")
			case strings.ContainsAny(text, "<=>≤≥≠"):
				return printChance(text, flags.json)
			}
			return printOdds(text, flags.json)
		},
	}
	flags.addJSON(command)
	return command
}

// A chance is that of a total or, without one, of a comparison.
type chance struct {
	Total  *int64 `json:"total,omitempty"`
	Chance string `json:"chance"` // a fraction, since no JSON number holds it exactly
}

func printChance(comparison string, asJSON bool) error {
	share, _, err := dice.Chance(comparison)
	if err != nil {
		return err
	}
	o := newOutcome()
	o.Odds, o.remarks = []chance{{Chance: share.String()}}, []string{share.String() + "  " + dice.Percent(share)}
	return o.print(asJSON)
}

// barLength is that of the likeliest result, and leaves a line within 80 characters.
const barLength = 40

func printOdds(text string, asJSON bool) error {
	roll, err := dice.Parse(text)
	if err != nil {
		return err
	}
	odds, err := roll.Odds()
	if err != nil {
		return err
	}
	all, total := odds.Outcomes, odds.Total.String()
	if asJSON {
		o := newOutcome()
		for _, each := range all {
			o.Odds = append(o.Odds, chance{&each.Value, each.Ways.String() + "/" + total})
		}
		return o.print(true)
	}
	peak := slices.MaxFunc(all, func(a, b dice.Outcome) int { return a.Ways.Cmp(b.Ways) }).Ways
	valueWidth, waysWidth := max(len(fmt.Sprint(all[0].Value)), len(fmt.Sprint(all[len(all)-1].Value))), len(peak.String())
	out := bufio.NewWriter(os.Stdout)
	for _, outcome := range all {
		bar := new(big.Int).Mul(outcome.Ways, big.NewInt(barLength))
		fmt.Fprintf(out, "%*d  %*s/%s  %6s  %s\n", valueWidth, outcome.Value, waysWidth, outcome.Ways, total,
			dice.Percent(new(big.Rat).SetFrac(outcome.Ways, odds.Total)), strings.Repeat("█", max(int(bar.Quo(bar, peak).Int64()), 1)))
	}
	return out.Flush()
}
