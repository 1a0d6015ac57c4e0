package main

import (
	"cmp"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"kitpress/internal/licenses"
)

// version is set by cmd/release.
var version string

// fullVersion falls back on what Go notes of a checkout's tag or commit.
func fullVersion() string {
	built := "unreleased"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		built = cmp.Or(info.Main.Version, built)
	}
	return cmp.Or(version, built) + " " + runtime.GOOS + "/" + runtime.GOARCH
}

func licensesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licenses",
		Aliases: []string{"licences"},
		Short:   "Show the licences of the fonts, icons and code inside kitpress",
		Example: "  kitpress licenses > licenses.txt",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := os.Stdout.WriteString(licenses.Text())
			return err
		},
	}
}
