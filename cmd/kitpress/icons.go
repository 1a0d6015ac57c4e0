package main

import (
	"embed"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"kitpress/internal/art"
	"kitpress/internal/output"
	"kitpress/internal/pdf"
	"kitpress/internal/source"
	"kitpress/layout/text"
)

func iconsCommand() *cobra.Command {
	var out string
	command := &cobra.Command{
		Use:   "icons [WORD]...",
		Short: "Find built-in icons by name",
		Long:  "Lists the icons whose names hold every word, with their artists.\nUse one as :name: in text, or as icon: name in front matter.",
		Example: `  kitpress icons sword
  kitpress icons potion -o potions.pdf`,
		RunE: func(_ *cobra.Command, words []string) error {
			if out != "" && !output.IsPDF(out) {
				return wrongCallf("-o must name a PDF, such as icons.pdf")
			}
			query := strings.Join(words, " ")
			names := art.SearchIcons(query)
			if len(names) == 0 {
				return art.NoMatch(query)
			}
			if out != "" {
				if err := drawIcons(strings.TrimSpace("Icons "+query), names, out); err != nil {
					return err
				}
			}
			table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
			for _, name := range names {
				fmt.Fprintf(table, "%s\tby %s\n", name, art.Artists(name))
			}
			return table.Flush()
		},
	}
	command.Flags().StringVarP(&out, "out", "o", "", "also draw them in this PDF `file`")
	return command
}

func drawIcons(title string, names []string, out string) error {
	var noFiles embed.FS
	document, err := art.NewLibrary(source.NewRoot(noFiles, "."), text.NewLibrary(noFiles)).Catalogue(title, names)
	if err != nil {
		return err
	}
	data, err := new(pdf.Writer).Bytes(document)
	if err != nil {
		return err
	}
	return output.WriteFile(out, data)
}
