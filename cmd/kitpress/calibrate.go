package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/output"
	"kitpress/internal/pdf"
	"kitpress/internal/setting"
	"kitpress/layout/impose"
	"kitpress/layout/text"
)

func calibrateCommand() *cobra.Command {
	var pairs []string
	var out string
	command := &cobra.Command{
		Use:   "calibrate",
		Short: "Make a sheet that shows how far a printer's backs drift",
		Long: `Makes a two-sided sheet to print and hold up to a light. It gives the two
figures for back-offset, the setting that makes backs meet their fronts.`,
		Example: `  kitpress calibrate
  kitpress calibrate --set paper=letter --set duplex=manual
  kitpress calibrate --set back-offset=1.5mm,-0.5mm`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return calibrate(pairs, out) },
	}
	command.Flags().StringArrayVar(&pairs, "set", nil, "choose the paper, duplex or back-offset, as `key=value`")
	command.Flags().StringVarP(&out, "out", "o", "out", "the results `folder`, or the name of the PDF")
	return command
}

func calibrate(pairs []string, out string) error {
	s, err := calibrationSettings(pairs)
	if err != nil {
		return err
	}
	margin := impose.Margin{Fonts: text.NewLibrary(nil), Family: "Alegreya Sans", Language: "en"}
	file, err := new(pdf.Writer).Bytes(impose.Calibration(s.Paper, impose.Duplex(s.Duplex), s.BackOffset, margin))
	if err != nil {
		return err
	}
	if !output.IsPDF(out) {
		out = filepath.Join(out, "calibration.pdf")
	}
	if err := output.WriteFile(out, file); err != nil {
		return err
	}
	fmt.Printf("Print %s on both sides of one sheet, at 100%%, and follow the steps on it.\n", out)
	return nil
}

func calibrationSettings(pairs []string) (*setting.Settings, error) {
	var entries []setting.Entry
	for _, pair := range pairs {
		key, value, _ := strings.Cut(pair, "=")
		entry := setting.Entry{Key: key, Text: value}
		if !slices.Contains([]string{"paper", "duplex", "back-offset"}, key) {
			return nil, wrongCallf("--set %s: a calibration sheet takes only paper, duplex and back-offset", pair)
		}
		if err := entry.Check(); err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	s := setting.Resolve(entries)
	if impose.Duplex(s.Duplex) == impose.Fold {
		return nil, wrongCallf("a folded sheet is printed on one side, so it has no drift to measure")
	}
	if least := impose.SmallestCalibration; s.Paper.W < least.W || s.Paper.H < least.H {
		return nil, wrongCallf("a calibration sheet needs upright paper of at least %v × %v, such as a4 or letter", least.W, least.H)
	}
	return s, nil
}
