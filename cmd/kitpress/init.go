package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/internal/starter"
)

func initCommand() *cobra.Command {
	var from string
	command := &cobra.Command{
		Use:   "init FOLDER",
		Short: "Start a kit from a working example",
		Long: `Writes a kit to change into your own. It never overwrites a file. --from takes:

  event   a handbook, secret briefings, cards, badges and money, packed by player
  book    a rulebook and a character sheet
  deck    cards from a table, with counters and rules

or the name of a whole example game.`,
		Example: `  kitpress init my-game
  kitpress init my-cards --from deck
  kitpress init city --from yendor`,
		ValidArgsFunction: completeFolder,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return wrongCallf("init needs the name of one folder, as in: kitpress init my-game")
			}
			return startKit(args[0], strings.ToLower(from))
		},
	}
	command.Flags().StringVar(&from, "from", "event", "the `kit` to copy: "+strings.Join(starter.Names(), ", "))
	command.RegisterFlagCompletionFunc("from", cobra.FixedCompletions(starter.Names(), cobra.ShellCompDirectiveNoFileComp))
	return command
}

func startKit(folder, from string) error {
	if names := starter.Names(); !slices.Contains(names, from) {
		return wrongCallf("there is no kit %q to start from; --from takes %s", from, strings.Join(names, ", "))
	}
	files, err := starter.Files(from)
	if err != nil {
		return err
	}
	kept, err := starter.Write(folder, files)
	if err != nil {
		return err
	}
	var tops []string
	for _, file := range files {
		top, _, nested := strings.Cut(file.Path, "/")
		if nested {
			top += string(filepath.Separator)
		}
		tops = append(tops, top)
	}
	folder = diag.Printable(folder)
	fmt.Printf("Started a kit in %s: %s\n", folder, strings.Join(slices.Compact(tops), ", "))
	if kept != nil {
		fmt.Println("Left as they were:", strings.Join(kept, ", "))
	}
	if strings.ContainsAny(folder, " '&();") {
		folder = `"` + folder + `"`
	}
	fmt.Printf("\n  kitpress build %[1]s    makes the PDFs\n  kitpress serve %[1]s    shows them while you edit\n", folder)
	return nil
}
