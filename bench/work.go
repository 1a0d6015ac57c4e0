package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A work is one row of a table.
type work struct {
	name            string
	prepare         func() error
	kitpress, typst []string
	pdfs            int            // that each program must make
	refusal         *regexp.Regexp // what it must say instead, as it fails
}

//go:embed sources
var sources embed.FS

func source(name string) string {
	text, _ := sources.ReadFile("sources/" + name) // it is built in
	return string(text)
}

func typst(args ...string) []string {
	return append([]string{"compile", "--ignore-system-fonts", "--no-pdf-tags"}, args...)
}

func kitpress(args ...string) []string { return append(args, "-o", results) }

// sharedWork is what both programs can do. The decks and briefings take their
// words from the first book.
func (b bench) sharedWork(books []book) (all []work) {
	for _, book := range books {
		all = append(all, work{
			name: fmt.Sprintf("%s.md, %d kB", book.name, len(book.markdown)/1000), pdfs: 1,
			prepare: func() error {
				return errors.Join(b.write(book.name+".md", book.markdown), b.write(book.name+".typ", book.typst))
			},
			kitpress: kitpress("build", book.name+".md", "--set", "paper=a4",
				"--set", "columns=2", "--set", "font-size=10pt", "--set", "justify=true"),
			typst: typst(book.name+".typ", results+"/book.pdf"),
		})
	}
	deck := func(cards int) work {
		table := fmt.Sprintf("cards-%d.csv", cards)
		return work{
			name: fmt.Sprintf("%d different cards", cards), pdfs: 1,
			prepare: func() error {
				return errors.Join(b.writeTable(table, quoting(books[0]).cards(cards)), b.writeTypst("deck.typ"))
			},
			kitpress: kitpress("build", table),
			typst:    typst("--input", "data="+table, "deck.typ", results+"/deck.pdf"),
		}
	}
	const roles = 300
	return append(all, deck(500), deck(5000), work{
		name: fmt.Sprintf("%d briefings, a file each", roles), pdfs: roles,
		prepare: func() error {
			return errors.Join(b.writeTable("briefings/data/roles.csv", quoting(books[0]).roles(roles)), b.writeTypst("briefings.typ"),
				b.write("briefings/kit.yaml", "title: Benchmark\npaper: a4\n"), b.write("briefings/briefing.md", source("briefing.md")))
		},
		kitpress: kitpress("build", "briefings"),
		typst:    typst("--features", "bundle", "--format", "bundle", "--input", "data=briefings/data/roles.csv", "briefings.typ", results),
	}, deck(18))
}

// A book is the same text for both programs.
type book struct{ name, markdown, typst string }

// books returns the user's or else invented ones, the largest first.
func (b bench) books() (books []book, err error) {
	if b.inputs == "" {
		return []book{inventBook("rulebook", 1_500_000), inventBook("handbook", 110_000)}, nil
	}
	entries, err := os.ReadDir(b.inputs)
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ".md"); ok {
			markdown, first := os.ReadFile(filepath.Join(b.inputs, name+".md"))
			typst, second := os.ReadFile(filepath.Join(b.inputs, name+".typ"))
			if !errors.Is(second, fs.ErrNotExist) {
				books, err = append(books, book{name, string(markdown), string(typst)}), errors.Join(err, first, second)
			}
		}
	}
	if err == nil && len(books) == 0 {
		err = fmt.Errorf("%s has no book as both NAME.md and NAME.typ", b.inputs)
	}
	slices.SortStableFunc(books, func(x, y book) int { return len(y.markdown) - len(x.markdown) })
	return books, err
}

// writeTypst prefers the user's file to ours.
func (b bench) writeTypst(name string) error {
	if text, err := os.ReadFile(filepath.Join(b.inputs, name)); b.inputs != "" && err == nil {
		return b.write(name, string(text))
	}
	return b.write(name, source(name))
}

func (b bench) write(name, content string) error {
	name = filepath.Join(b.dir, name)
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o666))
}

func (b bench) remove(name string) error { return os.RemoveAll(filepath.Join(b.dir, name)) }
