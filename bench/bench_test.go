package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestMedianTakesEachPartByItself(t *testing.T) {
	got := median([]cost{{1, 30, 5, 7}, {3, 10, 5, 9}, {2, 20, 8, 8}, {10, 0, 1, 8}})
	if want := (cost{2.5, 15, 5, 8}); got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestARunThatFailsOrMakesNothingIsNotTimed(t *testing.T) {
	b := bench{dir: t.TempDir()}
	if _, err := b.measure(work{}, "go", []string{"no-such-command"}); err == nil {
		t.Error("a failure was timed")
	}
	if _, err := b.measure(work{pdfs: 1}, "go", []string{"version"}); err == nil || !strings.Contains(err.Error(), "made 0 PDF files") {
		t.Errorf("a run without results gave %v", err)
	}
	for command, timed := range map[string]bool{"no-such-command": true, "-no-such-flag": false, "version": false} {
		if _, err := b.measure(work{refusal: regexp.MustCompile("unknown command")}, "go", []string{command}); (err == nil) != timed {
			t.Errorf("as a refusal, go %s gave %v", command, err)
		}
	}
	if c, err := b.measure(work{}, "go", []string{"version"}); err != nil || c.wall <= 0 {
		t.Errorf("a sound run gave %v, %v", c, err)
	}
}

func TestBothProgramsGetTheSameBook(t *testing.T) {
	b := inventBook("book", 20_000)
	b.typst = strings.NewReplacer(source("book.typ"), "", "#table(columns: 3, table.header", "", "_", " ").Replace(b.typst)
	ours, theirs := quoting(b).words, quoting(book{markdown: b.typst}).words
	if len(ours) < 2000 || strings.Join(ours, " ") != strings.Join(theirs, " ") {
		t.Errorf("the words differ: %d and %d", len(ours), len(theirs))
	}
}
