package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/kit"
	"kitpress/internal/template"
)

func templateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "template [NAME] [KIT]",
		Short: "Copy a built-in template or theme into a kit, to change it",
		Long:  "Copies the file into the kit's templates folder, where it hides the built-in one.\nIt never overwrites a file. Without a name it lists what there is.",
		Example: `  kitpress template card
  kitpress template fantasy my-game`,
		Args:              cobra.MaximumNArgs(2),
		ValidArgsFunction: completeTemplate,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				for _, shelf := range template.Shelves() {
					fmt.Printf("%-10s %s\n", shelf.Folder+":", strings.Join(shelf.Names, ", "))
				}
				return nil
			}
			folder, _, err := kit.Input{Path: append(args, ".")[1]}.Folder()
			if err != nil {
				return err
			}
			if here, err := os.Getwd(); err == nil {
				if near, err := filepath.Rel(here, folder); err == nil {
					folder = near
				}
			}
			file, err := template.Copy(args[0], folder)
			if err == nil {
				fmt.Printf("Wrote %s. It now stands in for the built-in one.\n", filepath.Join(folder, file))
			}
			return err
		},
	}
}
