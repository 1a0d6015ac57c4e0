package main

import (
	"github.com/spf13/cobra"

	"kitpress/internal/site"
)

func siteCommand() *cobra.Command {
	var flags kitFlags
	command := &cobra.Command{
		Use:   "site [FOLDER]",
		Short: "Make the download site",
		Long: `Makes a web page of the items that have download: true, in A4 and Letter and
in each edition that applies. Put the folder site/ of the results on any host.`,
		Example: "  kitpress site my-game",
		Args:    oneInput,
		RunE: func(_ *cobra.Command, inputs []string) error {
			hide := flags.showProgress()
			defer hide()
			request, err := flags.requestForFolder(inputs)
			if err != nil {
				return err
			}
			made, batch := site.Make(request)
			o := newOutcome(made.Problems()...)
			if !o.failed() {
				o.write(batch, made.First.Folder(flags.out), site.Folder)
			}
			hide()
			return o.print(flags.json)
		},
	}
	flags.addTo(command)
	flags.addJSON(command)
	flags.addOut(command, "the results `folder` (default out)")
	return command
}
