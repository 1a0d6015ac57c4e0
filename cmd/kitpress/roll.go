package main

import (
	"crypto/rand"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"kitpress/internal/build"
	"kitpress/internal/diag"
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
  kitpress roll 4d6kh3 -n 6`,
		Args: cobra.RangeArgs(1, 2),
		RunE: func(_ *cobra.Command, args []string) error {
			if times < 1 || times > maxRolls {
				return wrongCallf("-n takes a number from 1 to %d", maxRolls)
			}
			requests, err := flags.requests(args[:len(args)-1])
			if err != nil {
				return err
			}
			if seed == "" {
				seed = rand.Text()
			}
			results, problems := build.Roll(requests[0], args[len(args)-1], len(args) == 2, seed, times)
			if printProblems(problems); slices.ContainsFunc(problems, func(p *diag.Problem) bool { return p.Severity == diag.Error }) {
				return errReported
			}
			for _, result := range results {
				fmt.Println(diag.Printable(result))
			}
			return nil
		},
	}
	flags.addTo(command)
	command.Flags().IntVarP(&times, "times", "n", 1, "how many `rolls` to make")
	command.Flags().StringVar(&seed, "seed", "", "any `word` or number; the same one gives the same rolls")
	return command
}
