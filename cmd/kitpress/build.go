package main

import (
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"kitpress/internal/build"
	"kitpress/internal/diag"
	"kitpress/internal/output"
)

func buildCommand() *cobra.Command {
	var flags kitFlags
	var watching bool
	command := &cobra.Command{
		Use:   "build [FILE or FOLDER]...",
		Short: "Make the PDFs",
		Long: `Makes a book of a Markdown file or a folder of them, a deck of a spreadsheet,
and everything in a kit. With no input, the current folder is built.`,
		Example: `  kitpress build rules.md --set paper=letter
  kitpress build cards.xlsx -o deck.pdf
  kitpress build my-game --only handbook
  kitpress build my-game --for odile`,
		RunE: func(_ *cobra.Command, inputs []string) error {
			if watching {
				return buildOnEachSave(&flags, inputs)
			}
			return buildAll(&flags, inputs, true)
		},
	}
	flags.addTo(command)
	flags.addOut(command, "the results `folder`, or the name of a single PDF (default out)")
	flags.addOnly(command)
	flags.addJSON(command)
	command.Flags().StringVar(&flags.request.For, "for", "", "make only the things of the holder with this `key`")
	command.Flags().BoolVar(&flags.request.Changes, "changes", false, "mark in the margin the passages that have changed since printing")
	command.Flags().BoolVar(&flags.request.Proof, "proof", false, "show one of each piece with trim and safe lines, the tightest first")
	command.Flags().BoolVar(&watching, "watch", false, "build again whenever a file is saved")
	return command
}

// buildAll writes nothing unless every input is sound.
func buildAll(flags *kitFlags, inputs []string, write bool) error {
	hide := flags.showProgress()
	defer hide()
	requests, err := flags.requests(inputs)
	if err != nil {
		return err
	}
	builds := make([]*build.Build, len(requests))
	encoded := make([][]output.File, len(requests))
	for i, request := range requests {
		builds[i] = build.Run(request)
		defer builds[i].Close()
		if flags.built != nil {
			flags.built(builds[i])
		}
		builds[i].Aim(flags.out)
		if !builds[i].Failed() {
			encoded[i] = builds[i].Encode(builds[i].Files)
		}
	}
	refuseClashes(builds, flags.out)
	write = write && !slices.ContainsFunc(builds, (*build.Build).Failed)
	outcome := newOutcome()
	for i, b := range builds {
		if write {
			removed, err := b.Write(flags.out, encoded[i])
			b.Report(err)
			if err == nil {
				outcome.add(b, b.Folder(flags.out), removed)
			}
		}
		outcome.Problems = append(outcome.Problems, b.Problems()...)
	}
	hide()
	return outcome.print(flags.json)
}

// refuseClashes finds inputs whose results would replace each other.
func refuseClashes(builds []*build.Build, out string) {
	madeBy := map[string]*build.Build{}
	for _, b := range builds {
		for _, file := range b.Files {
			name := filepath.Join(b.Folder(out), file.Path)
			if other := madeBy[output.Folded(name)]; other != nil && other != b {
				b.Report(diag.Errorf(diag.Pos{}, "%s and %s would both make %s", other.Path, b.Path, name).
					Hintf("build them one at a time, each with an -o of its own"))
				break
			}
			madeBy[output.Folded(name)] = b
		}
	}
}
