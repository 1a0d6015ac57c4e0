package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/build"
	"kitpress/internal/export"
	"kitpress/internal/output"
)

// The resolutions between which a picture is of any use.
const leastDPI, mostDPI = 10, 2400

func exportCommand() *cobra.Command {
	var flags kitFlags
	var options export.Options
	var to string
	var names []string
	long := "Writes into export/ of the results. --to takes:\n"
	for _, target := range export.Targets {
		names, long = append(names, target.Name), long+fmt.Sprintf("\n  %-12s %s", target.Name, target.Meaning)
	}
	command := &cobra.Command{
		Use:   "export [FILE or FOLDER] --to KIND",
		Short: "Make files for print-on-demand and virtual tables",
		Long:  long,
		Example: `  kitpress export cards.csv --to png --dpi 600 --bleed
  kitpress export my-game --to gamecrafter --only fighting-cards
  kitpress export my-game --to tts --url https://example.org/my-game`,
		Args: oneInput,
		RunE: func(command *cobra.Command, inputs []string) error {
			i := slices.Index(names, strings.ToLower(to))
			if i < 0 {
				return wrongCallf("--to needs one of: %s", strings.Join(names, ", "))
			}
			options.Target = export.Targets[i]
			for _, own := range [][2]string{{"dpi", "png"}, {"bleed", "png"}, {"url", "tts"}} {
				if command.Flags().Changed(own[0]) && options.Name != own[1] {
					return wrongCallf("--%s goes only with --to %s", own[0], own[1])
				}
			}
			if !(leastDPI <= options.DPI && options.DPI <= mostDPI) {
				return wrongCallf("--dpi must be from %d to %d", leastDPI, mostDPI)
			}
			if options.URL != "" && !strings.Contains(options.URL, "://") {
				return wrongCallf("--url needs a whole address, such as https://example.org/my-game")
			}
			return runExport(&flags, inputs, options)
		},
	}
	flags.addTo(command)
	flags.addJSON(command)
	flags.addOut(command, "the results `folder` (default out)")
	flags.addOnly(command)
	command.Flags().StringVar(&to, "to", "", "the `kind` of export: "+strings.Join(names, ", "))
	command.Flags().Float64Var(&options.DPI, "dpi", export.PrintDPI, "`pixels` to the inch, for png")
	command.Flags().BoolVar(&options.Bleed, "bleed", false, "add 1/8 in of bleed, for png")
	command.Flags().StringVar(&options.URL, "url", "", "the `address` at which you will put the export, for tts")
	command.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
	return command
}

func runExport(flags *kitFlags, inputs []string, options export.Options) error {
	hide := flags.showProgress()
	defer hide()
	request, err := flags.requestForFolder(inputs)
	if err != nil {
		return err
	}
	request.Unbound = true
	b := build.Run(request)
	defer b.Close()
	if b.Failed() {
		hide()
		return newOutcome(b.Problems()...).print(flags.json)
	}
	options.Results = b.Folder(flags.out)
	batch := export.Make(b, options)
	o := newOutcome(b.Problems()...)
	if !o.failed() {
		o.write(batch, options.Results, options.Place())
	}
	hide()
	return o.print(flags.json)
}

// requestForFolder returns that of a command which takes one input and writes many files.
func (f *kitFlags) requestForFolder(inputs []string) (build.Request, error) {
	requests, err := f.requests(inputs)
	if err != nil {
		return build.Request{}, err
	}
	if output.IsPDF(f.out) {
		return build.Request{}, wrongCallf("-o must name a folder here, not one PDF")
	}
	return requests[0], nil
}
