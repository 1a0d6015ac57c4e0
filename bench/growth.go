package main

import (
	"errors"
	"fmt"
	"strings"
)

// A growing input is written into a folder at any size.
type growing struct {
	name  string
	size  int
	input string // in the folder
	write func(b bench, folder string, size int) error
}

func growingInputs() []growing {
	w := babbling()
	text := func(make func(size int) string) func(bench, string, int) error {
		return func(b bench, folder string, size int) error { return b.write(folder+"/a.md", make(size)) }
	}
	lines := func(count int, line func() string) string {
		var all strings.Builder
		for range count {
			all.WriteString(line() + "\n")
		}
		return all.String()
	}
	return []growing{
		{"A book of 1.5 MB", 1_500_000, "a.md", text(func(size int) string { return inventBook("", size).markdown })},
		{"One paragraph of 30,000 words", 30_000, "a.md", text(w.phrase)},
		{"One table of 9,000 rows", 9000, "a.md", text(func(size int) string {
			return "| Name | Cost | Effect |\n|---|---|---|\n" +
				lines(size, func() string { return fmt.Sprintf("| %s | %d | %s |", w.phrase(2), w.IntN(100), w.phrase(6)) })
		})},
		{"A deck of 5,000 cards", 5000, "a.csv", func(b bench, folder string, size int) error {
			return b.writeTable(folder+"/a.csv", w.cards(size))
		}},
		{"200 holders, each with a briefing and five numbered chits", 200, "", func(b bench, folder string, size int) error {
			return errors.Join(b.writeTable(folder+"/data/roles.csv", w.roles(size)), b.write(folder+"/kit.yaml", "packs: [roles]"),
				b.write(folder+"/briefing.md", "---\neach: roles\ngive: {roles: own}\n---\n# {{ name }}\n\n{{ markdown(history) }}"),
				b.write(folder+"/chit.md", "---\ntemplate: chit\ntitle: Favour\ngive: {roles: 5}\n---\n{{ serial() }}"))
		}},
		{"500 included files", 500, "", func(b bench, folder string, size int) error {
			err := errors.Join(b.write(folder+"/kit.yaml", "title: Rules"), b.write(folder+"/a.md", `{{ include("text/*.md") }}`))
			for i := range size {
				err = errors.Join(err, b.write(fmt.Sprintf("%s/text/%d.md", folder, i), "## "+w.phrase(2)+"\n\n"+w.prose(2, 50)))
			}
			return err
		}},
	}
}

// timeGrowth prints a row for each input, with what ten times as much of it costs.
func (b bench) timeGrowth() error {
	fmt.Println("| Input | CPU, wall, memory | Ten times as much: CPU | Memory |")
	fmt.Println("|---|---|--:|--:|")
	var all []work
	for _, g := range growingInputs() {
		all = append(all, work{name: g.name, pdfs: 1, kitpress: []string{g.input}, prepare: func() error {
			return errors.Join(b.remove("small"), b.remove("large"), g.write(b, "small", g.size), g.write(b, "large", 10*g.size))
		}})
	}
	return b.each(all, func(w work) error {
		var smalls, ratios []cost
		for range b.runs {
			small, first := b.measure(w, b.kitpress, kitpress("build", "small/"+w.kitpress[0]))
			large, second := b.measure(w, b.kitpress, kitpress("build", "large/"+w.kitpress[0]))
			if err := errors.Join(first, second); err != nil {
				return err
			}
			smalls, ratios = append(smalls, small), append(ratios, large.over(small))
		}
		fmt.Printf("| %s | %s | ×%.1f | ×%.1f |\n", w.name, median(smalls), median(ratios).cpu, median(ratios).memory)
		return nil
	})
}
