// Kitpress turns Markdown and spreadsheets into print-ready PDFs.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// Exit statuses.
const (
	succeeded = iota
	badInput
	wrongCall
)

// errReported ends a command whose problems have been printed.
var errReported = errors.New("the input has errors")

// A callError is a mistake on the command line that only the command itself can find.
type callError struct{ error }

func wrongCallf(format string, args ...any) error { return callError{fmt.Errorf(format, args...)} }

func main() { os.Exit(run()) }

func run() int {
	root := newRoot()
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	command, err := root.ExecuteC()
	_, wrong := errors.AsType[callError](err)
	switch {
	case err == nil:
		return succeeded
	case errors.Is(err, errReported):
		return badInput
	case started && !wrong:
		asJSON, _ := command.Flags().GetBool("json") // false where there is no such flag
		printError(err, asJSON)
		return badInput
	}
	fmt.Fprintf(os.Stderr, "error: %v\n  hint: see %s --help\n", err, command.CommandPath())
	return wrongCall
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:     "kitpress",
		Short:   "Turns Markdown and spreadsheets into print-ready PDFs",
		Version: fullVersion(),
		Example: `  kitpress build rules.md     a finished book
  kitpress build cards.csv    a deck, ready to cut
  kitpress init my-game       a working kit, to change into your own
  kitpress build my-game      all of that kit, with a pack for each player`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	cobra.EnableCommandSorting = false
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	group("Make", initCommand(), buildCommand(), checkCommand(), serveCommand())
	group("Print", calibrateCommand(), printedCommand(), reprintCommand())
	group("Publish", siteCommand(), exportCommand())
	group("Design", templateCommand(), iconsCommand(), schemaCommand())
	group("Dice", rollCommand(), oddsCommand())
	root.AddCommand(licensesCommand())
	addCompletions(root)
	return root
}
