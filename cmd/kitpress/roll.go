package main

import (
	"crypto/rand"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/build"
	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/internal/kit"
)

// maxRolls is enough to try out the odds of a table.
const maxRolls = 100_000

func rollCommand() *cobra.Command {
	var (
		flags kitFlags
		times int
		seed  string
	)
	command := &cobra.Command{
		Use:   "roll [KIT or FILE] TABLE or DICE",
		Short: "Roll on a random table, or roll dice",
		Example: `  kitpress roll my-game "Mutations" -n 5 --seed 1
  kitpress roll 4d6kh3 -n 6
  kitpress roll my-game        lists its tables`,
		Args: cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, args []string) error {
			if times < 1 || times > maxRolls {
				return wrongCallf("-n takes a number from 1 to %d", maxRolls)
			}
			input, what := rollArguments(args)
			requests, err := flags.requests(input)
			if err != nil {
				return err
			}
			if seed == "" {
				seed = rand.Text()
			}
			var results []string
			var problems []*diag.Problem
			if what == "" {
				results, problems = build.RandomTables(requests[0])
			} else {
				results, problems = build.Roll(requests[0], what, input != nil, seed, times)
			}
			o := newOutcome(problems...)
			if !o.failed() {
				o.Results = results
			}
			return o.print(flags.json)
		},
	}
	flags.addTo(command)
	flags.addJSON(command)
	command.Flags().IntVarP(&times, "times", "n", 1, "how many `rolls` to make")
	command.Flags().StringVar(&seed, "seed", "", "any `word` or number; the same one gives the same rolls")
	return command
}

// rollArguments parts the kit, if one is named, from the title or dice, which need no quotes.
func rollArguments(args []string) (input []string, what string) {
	all := strings.Join(args, " ")
	if _, err := dice.Parse(all); err == nil || len(args) == 0 {
		return nil, all
	}
	_, missing := os.Stat(args[0])
	_, outsideKit := os.Stat(kit.File)
	if missing == nil || len(args) > 1 && outsideKit != nil && !dice.Resembles(all) {
		return args[:1], strings.Join(args[1:], " ")
	}
	return nil, all
}
