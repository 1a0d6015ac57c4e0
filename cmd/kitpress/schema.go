package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/schema"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema [KIT]",
		Short: "Write the files that give editors completion",
		Long: `Writes JSON Schemas for kit.yaml, front matter and templates into the kit's
folder ` + schema.Folder + `. A kit made by init has them; run this after an upgrade.`,
		Example:           "  kitpress schema my-game",
		Args:              oneInput,
		ValidArgsFunction: completeFolder,
		RunE: func(_ *cobra.Command, args []string) error {
			folder, _, err := kit.Input{Path: append(args, ".")[0]}.Folder()
			if err != nil {
				return err
			}
			if err := output.WriteFiles(folder, schema.Files(), nil); err != nil {
				return err
			}
			fmt.Printf("Wrote the schemas in %s. Editors find them by this first line of %s:\n\n%s",
				diag.Printable(filepath.Join(folder, schema.Folder)), kit.File, schema.Header(kit.File))
			return nil
		},
	}
}
