package main

import "github.com/spf13/cobra"

func checkCommand() *cobra.Command {
	var flags kitFlags
	command := &cobra.Command{
		Use:     "check [FILE or FOLDER]...",
		Short:   "Report all that build would, and write nothing",
		Example: "  kitpress check my-game --strict",
		RunE:    func(_ *cobra.Command, inputs []string) error { return buildAll(&flags, inputs, false) },
	}
	flags.addTo(command)
	flags.addOut(command, "the results `folder` or single PDF that build would be given")
	flags.addOnly(command)
	flags.addJSON(command)
	return command
}
