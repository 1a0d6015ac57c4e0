package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"kitpress/internal/build"
	"kitpress/internal/diag"
	"kitpress/internal/output"
	"kitpress/internal/press"
)

// An outcome is what a command made, and what it found wrong.
type outcome struct {
	Problems []*diag.Problem   `json:"problems"`
	Files    []build.FileEntry `json:"files"`
	Removed  []string          `json:"removed,omitempty"`
	Written  []string          `json:"written,omitempty"` // the files of a site or an export
	Results  []string          `json:"results,omitempty"` // of rolls
	Odds     []chance          `json:"odds,omitempty"`

	rows    []row
	remarks []string
}

// A row of the summary is a file, or all those in a folder.
type row struct {
	name                         string
	files, pages, sheets, copies int
}

// newOutcome has empty lists in place of nil ones, which JSON would print as null.
func newOutcome(problems ...*diag.Problem) *outcome {
	return &outcome{Problems: append([]*diag.Problem{}, problems...), Files: []build.FileEntry{}}
}

// addFiles lists files by themselves down to a depth of folders, and deeper ones by their folder.
func (o *outcome) addFiles(files []*press.File, folder string, depth int) {
	inFolder := map[string]int{}
	for _, file := range files {
		entry := build.Entry(file)
		parts := strings.Split(entry.Path, "/")
		top := path.Join(parts[:min(depth, len(parts))]...)
		entry.Path = path.Join(filepath.ToSlash(folder), entry.Path)
		o.Files = append(o.Files, entry)
		if len(parts) <= depth {
			o.rows = append(o.rows, row{filepath.FromSlash(entry.Path), 1, entry.Pages, entry.Sheets, entry.Copies})
			continue
		}
		if _, known := inFolder[top]; !known {
			inFolder[top], o.rows = len(o.rows), append(o.rows, row{name: filepath.Join(folder, top) + string(filepath.Separator)})
		}
		r := &o.rows[inFolder[top]]
		r.files, r.pages, r.sheets = r.files+1, r.pages+entry.Pages, r.sheets+entry.Sheets
	}
}

func (o *outcome) add(b *build.Build, folder string, removed []string) {
	if b.For != "" {
		o.addFiles(b.Files, folder, 3)
	} else {
		o.addFiles(b.Files, folder, 1)
	}
	o.addRemoved(removed, folder)
	for _, remark := range remarks(b) {
		if !slices.Contains(o.remarks, remark) {
			o.remarks = append(o.remarks, remark)
		}
	}
}

func (o *outcome) addRemoved(names []string, folder string) {
	for _, name := range names {
		o.Removed = append(o.Removed, path.Join(filepath.ToSlash(folder), name))
	}
}

func remarks(b *build.Build) (lines []string) {
	for _, run := range b.Runs {
		if run.Item.Deck == nil {
			continue
		}
		deck := run.Deck()
		line := fmt.Sprintf("%s: %s", run.Item.Name, diag.Count(len(run.Copies), "piece"))
		if run.Plan.Quantity != "" {
			line += fmt.Sprintf(", with quantities from the column %q.", run.Plan.Quantity)
		} else {
			line += ", one for each row."
		}
		if run.Item.Deck.Unheaded {
			line += ` The first line is printed too; to make it a header, write "name" there.`
		}
		var guessed []string
		for _, column := range deck.Slots {
			if column.Guessed {
				guessed = append(guessed, fmt.Sprintf("%q is the %s", column.Header, column.Slot))
			}
		}
		if guessed != nil {
			line += " " + strings.Join(guessed, ", ") + "."
		}
		if len(deck.Unprinted) > 0 {
			line += " Columns not printed: " + strings.Join(deck.Unprinted, ", ") + "."
		}
		lines = append(lines, line)
	}
	if b.Press.Kit.Lone && b.IconCredit != "" {
		lines = append(lines, "If you publish this, credit: "+b.IconCredit)
	}
	if !b.Whole && b.For == "" && !b.Proof && len(b.Press.Packs.Holders) > 0 {
		lines = append(lines, "The packs and the organiser's lists are made only by a build of the whole kit.")
	}
	return lines
}

// write writes a batch that fills one place in the results, and notes how it went.
func (o *outcome) write(batch output.Batch, results, place string) {
	removed, err := batch.Write(results)
	var failures diag.List
	failures.Add(err)
	o.Problems = append(o.Problems, failures.All()...)
	o.Removed = removed
	if err != nil {
		return
	}
	for _, file := range batch.Files {
		o.Written = append(o.Written, path.Join(filepath.ToSlash(results), file.Path))
	}
	o.remarks = append(o.remarks, fmt.Sprintf("Wrote %s in %s", diag.Count(len(batch.Files), "file"), filepath.Join(results, place)))
}

func (o *outcome) failed() bool {
	return diag.AnyError(o.Problems)
}

// print returns errReported if there is an error among the problems.
func (o *outcome) print(asJSON bool) error {
	if asJSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(o); err != nil {
			return err
		}
	} else {
		printProblems(o.Problems)
		o.printSummary()
	}
	if o.failed() {
		return errReported
	}
	return nil
}

func (o *outcome) printSummary() {
	if len(o.rows) > 0 {
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
		fmt.Fprintln(table, "pages\tsheets\tprint\t  file")
		for _, r := range o.rows {
			copies := ""
			if r.copies > 0 {
				copies = fmt.Sprint("×", r.copies)
			}
			if strings.HasSuffix(r.name, string(filepath.Separator)) {
				r.name += " (" + diag.Count(r.files, "file") + ")"
			}
			fmt.Fprintf(table, "%d\t%d\t%s\t  %s\n", r.pages, r.sheets, copies, diag.Printable(r.name))
		}
		table.Flush()
	}
	if len(o.Removed) > 0 {
		fmt.Printf("Removed %s no longer made: %s\n", diag.Count(len(o.Removed), "result"),
			diag.Printable(strings.Join(o.Removed[:min(len(o.Removed), 10)], ", ")))
	}
	for _, line := range slices.Concat(o.Results, o.remarks) {
		fmt.Println(diag.Printable(line))
	}
}

func printProblems(problems []*diag.Problem) {
	diag.Print(os.Stderr, problems, inColor())
}

func printError(err error, asJSON bool) {
	var problems diag.List
	problems.Add(err)
	newOutcome(problems.All()...).print(asJSON)
}
