package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"kitpress/internal/build"
	"kitpress/internal/diag"
	"kitpress/internal/reprint"
)

func printedCommand() *cobra.Command {
	var flags kitFlags
	var label string
	var undo bool
	command := &cobra.Command{
		Use:   "printed [KIT]",
		Short: "Record that the last build or reprint is on paper",
		Long: `Writes what is on paper to printed.json in the kit, from which reprint works out
what has changed. The record is as secret as the kit.`,
		Example: `  kitpress printed my-game --label "first print"
  kitpress printed my-game --only handbook
  kitpress printed my-game --undo`,
		Args: oneInput,
		RunE: func(_ *cobra.Command, inputs []string) error {
			requests, err := flags.requests(inputs)
			if err != nil {
				return err
			}
			if undo {
				err := build.Unprinted(requests[0].Input)
				if err != nil {
					return err
				}
				return confirm("The record is as it was before. --undo again takes this back.", flags.json)
			}
			b, items, err := build.Printed(requests[0], flags.out, label)
			if b != nil {
				defer b.Close()
			}
			if err != nil {
				return err
			} else if b.Failed() {
				return newOutcome(b.Problems()...).print(flags.json)
			}
			return confirm(fmt.Sprintf("Recorded %s as printed, in %s.", diag.Count(items, "item"), reprint.File), flags.json)
		},
	}
	flags.addOut(command, "the results `folder` that was printed from (default out)")
	flags.addOnly(command)
	flags.addJSON(command)
	command.Flags().StringVar(&label, "label", "", "what to call this printing, such as \"first print\"")
	command.Flags().BoolVar(&undo, "undo", false, "put back the record as it was before")
	command.MarkFlagsMutuallyExclusive("undo", "only")
	command.MarkFlagsMutuallyExclusive("undo", "label")
	return command
}

func confirm(remark string, asJSON bool) error {
	o := newOutcome()
	o.remarks = []string{remark}
	return o.print(asJSON)
}
