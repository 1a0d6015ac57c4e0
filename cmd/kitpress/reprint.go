package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/build"
	"kitpress/internal/diag"
	"kitpress/internal/reprint"
)

func reprintCommand() *cobra.Command {
	var flags kitFlags
	command := &cobra.Command{
		Use:   "reprint [KIT]",
		Short: "Make only what differs from what is printed",
		Long: `Compares the kit with printed.json, and writes to reprint/ in the results the
pieces and documents that are new or changed, a swap list for Control, and errata.
The other results are brought up to date too, as by build.`,
		Example: "  kitpress reprint my-game",
		Args:    oneInput,
		RunE: func(_ *cobra.Command, inputs []string) error {
			hide := flags.showProgress()
			defer hide()
			requests, err := flags.requests(inputs)
			if err != nil {
				return err
			}
			r, err := build.RunReprint(requests[0])
			if err != nil {
				return err
			}
			defer r.Close()
			outcome := newOutcome()
			if !r.Failed() {
				removed, err := r.Write(flags.out)
				if r.Report(err); !r.Failed() {
					outcome.addFiles(r.Order.Files, r.Folder(flags.out), 2)
					outcome.addRemoved(removed, r.Folder(flags.out))
					outcome.remarks = append(reprintRemarks(r), remarks(r.Build)...)
				}
			}
			outcome.Problems = append(outcome.Problems, r.Problems()...)
			hide()
			return outcome.print(flags.json)
		},
	}
	flags.addTo(command)
	flags.addOut(command, "the results `folder` (default out)")
	flags.addOnly(command)
	flags.addJSON(command)
	return command
}

func reprintRemarks(r *build.Reprint) (lines []string) {
	since := "it was printed"
	if r.Since != "" {
		since = fmt.Sprintf("%q", r.Since)
	}
	if len(r.Order.Changes) == 0 {
		return []string{"Nothing has changed since " + since + ", so there is nothing to reprint."}
	}
	lines = append(lines, "Changed since "+since+":")
	sheets := 0
	for _, change := range r.Order.Changes {
		sheets += r.Sheets[change]
		lines = append(lines, "  "+strings.Trim(change.Name, "()")+": "+describeChange(change, r.Sheets[change]))
	}
	if len(r.Set) > 0 {
		lines = append(lines, "Built with --set "+strings.Join(r.Set, " --set ")+".")
	}
	return append(lines, fmt.Sprintf("This needs %s; a full print takes %d. When it is on paper, run kitpress printed.",
		diag.Count(sheets, "sheet"), r.FullSheets))
}

func describeChange(change *reprint.Change, sheets int) string {
	handed, dropped := 0, 0
	for _, move := range change.Moves {
		if move.To == "" {
			dropped += move.Count
		} else if move.From != "" {
			handed += move.Count
		}
	}
	var parts []string
	if n := len(change.Print); n > 0 && change.Run.Item.Bought {
		parts = append(parts, fmt.Sprint(n, " to buy"))
	} else if n > 0 {
		parts = append(parts, fmt.Sprintf("%d to print (%s)", n, diag.Count(sheets, "sheet")))
	}
	if handed > 0 {
		parts = append(parts, fmt.Sprint(handed, " to hand on"))
	}
	if dropped > 0 {
		parts = append(parts, fmt.Sprint(dropped, " to take out"))
	}
	return strings.Join(parts, ", ")
}
