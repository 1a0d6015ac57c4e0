package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kitpress/internal/build"
	"kitpress/internal/kit"
	"kitpress/internal/setting"
)

func found(pattern, text string) (words []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		words = append(words, match[1])
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

func agree(t *testing.T, what string, documented, real []string) {
	t.Helper()
	for _, word := range real {
		if !slices.Contains(documented, word) {
			t.Errorf("the manual lacks the %s %s", what, word)
		}
	}
	for _, word := range documented {
		if !slices.Contains(real, word) {
			t.Errorf("the manual has the %s %s, which does not exist", what, word)
		}
	}
}

// keysUnder returns the keys in the first column of the tables under a heading.
func keysUnder(page, heading string) (keys []string) {
	_, section, _ := strings.Cut(page, "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	return found("`([a-z-]+)`", strings.Join(found(`(?m)^\| (.*?) \|`, section), " "))
}

func TestTheManualHasTheRealKeys(t *testing.T) {
	kits := projectFile(t, "docs/kits.md")
	names := func(keys []kit.Key) (all []string) {
		for _, key := range keys {
			all = append(all, key.Name)
		}
		return all
	}
	agree(t, "key of kit.yaml", keysUnder(kits, "kit.yaml"), names(kit.Keys))
	agree(t, "key of an item", keysUnder(kits, "An item"), names(kit.ItemKeys))
	printing := slices.DeleteFunc(found("(?m)(?:^|`)([a-z-]+)[`:]", projectFile(t, "docs/printing.md")), func(word string) bool { return !setting.Exists(word) })
	agree(t, "setting", append(keysUnder(kits, "Settings"), printing...), setting.Keys())
}

func TestTheManualHasTheRealFunctions(t *testing.T) {
	b := build.Run(build.Request{Input: kit.Input{Path: "../../content/cydoria"}, Unbound: true})
	defer b.Close()
	real := append(b.Press.Packs.Scope.FunctionNames(), "serial", "readable")
	var documented []string
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range pages {
		// Templates have functions of their own, which their package tests.
		if name := filepath.Base(page); name != "templates.md" && name != "architecture.md" && name != "performance.md" {
			documented = append(documented, found("(?:`|\\{\\{ )([a-z][A-Za-z]*)\\(", projectFile(t, "docs/"+name))...)
		}
	}
	// The plainer ones are only listed by name.
	listed := found("(?m)^\\| [A-Z][a-z ]+ \\| `([A-Za-z2 ]+)` \\|$", projectFile(t, "docs/expressions.md"))
	agree(t, "function", append(documented, strings.Fields(strings.Join(listed, " "))...), real)
}
