package main

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"kitpress/internal/starter"
	"kitpress/internal/testenv"
)

func TestEveryCommandAndFlagIsInTheManual(t *testing.T) {
	manual := projectFile(t, "docs/commands.md")
	want := func(word string) {
		if !regexp.MustCompile("`" + word + "[ `]").MatchString(manual) {
			t.Errorf("docs/commands.md lacks `%s`", word)
		}
	}
	flags := map[string]bool{"--version": true}
	for _, command := range newRoot().Commands() {
		want(command.Name())
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			want("--" + flag.Name)
			flags["--"+flag.Name] = true
		})
		if !strings.Contains(command.Example, "kitpress "+command.Name()) {
			t.Errorf("the help for %s has no example", command.Name())
		}
	}
	for _, name := range starter.Names() {
		want(name)
	}
	for _, flag := range regexp.MustCompile(`--[a-z][a-z-]+`).FindAllString(manual, -1) {
		if !flags[flag] {
			t.Errorf("docs/commands.md has %s, which no command takes", flag)
		}
	}
}

func TestTheReadmeListsEveryPageAndLinksLeadSomewhere(t *testing.T) {
	checkout, readme := testenv.Checkout(t), projectFile(t, "README.md")
	files, _ := filepath.Glob(filepath.Join(checkout, "docs", "*.md"))
	pages := []string{"README.md"}
	for _, file := range files {
		page := "docs/" + filepath.Base(file)
		if pages = append(pages, page); !strings.Contains(readme, "]("+page+") |") {
			t.Errorf("the table in README.md lacks %s", page)
		}
	}
	code, link := regexp.MustCompile("(?s)```.*?```|`[^`\n]*`"), regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
	for _, page := range pages {
		for _, found := range link.FindAllStringSubmatch(code.ReplaceAllString(projectFile(t, page), ""), -1) {
			if _, err := os.Stat(filepath.Join(checkout, path.Dir(page), found[1])); err != nil {
				t.Errorf("%s links to %s, which is not there", page, found[1])
			}
		}
	}
}
