package build

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kitpress/internal/kit"
	"kitpress/internal/testenv"
)

func cydoria(t *testing.T) Request {
	return Request{Input: kit.Input{Path: filepath.Join(testenv.Checkout(t), "content", "cydoria")}, Strict: true}
}

func TestCydoriaIsCleanAndFillsItsPages(t *testing.T) {
	made := Run(cydoria(t))
	defer made.Close()
	for _, problem := range made.Problems() {
		t.Error(problem)
	}
	pages := map[string]int{}
	for _, file := range made.Files {
		pages[file.Path] = len(file.Document.Pages)
	}
	if pages["customs.pdf"] != 1 || pages["mutations.pdf"] != 12 || pages["mutants.pdf"] != 4 {
		t.Errorf("pages: %v", pages)
	}
}

func TestEveryResultOfCydoriaCanBeRolled(t *testing.T) {
	thrown := regexp.MustCompile(`\d+`)
	for title, want := range map[string]int{"Mutations": 70, "Side Effects": 115} {
		results, problems := Roll(cydoria(t), title, true, "1", 5000)
		paths := map[string]bool{}
		for _, result := range results {
			path, _, _ := strings.Cut(result, ":")
			paths[thrown.ReplaceAllString(path, "")] = true
		}
		if len(paths) != want || len(problems) > 0 {
			t.Errorf("%s has %d results: %v", title, len(paths), problems)
		}
	}
}
