package template

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/setting"
	"kitpress/internal/source"
)

var kinds = []Kind{Piece, Document, Box, Theme}

func builtIn(t *testing.T, name string) *Template {
	t.Helper()
	problems := new(diag.List)
	found, _ := NewLibrary(Env{Root: source.NewRoot(os.DirFS(t.TempDir()), "."), Problems: problems}).find(name)
	if found == nil {
		t.Fatal(name, problems.All())
	}
	return found
}

// The program trusts the built-in files, to start sooner.
func TestBuiltInFilesAreSound(t *testing.T) {
	for _, name := range BuiltInNames(kinds...) {
		file := builtIn(t, name)
		if err := checkFile(file.node, file.Kind, false); err != nil || file.node.Get("about") == nil {
			t.Errorf("%s lacks an about, or is wrong: %v", name, err)
		}
		for _, slot := range file.Slots() {
			if file.Kind != Box && setting.Exists(slot) {
				t.Errorf("the slot %q of %s is also a setting", slot, name)
			}
		}
	}
}

func manual(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

var codePattern = regexp.MustCompile("`([a-z-]+)[^`]*`")

// listed returns the words in the first column of the tables with this header.
func listed(text, header string) (words []string) {
	for _, table := range strings.Split(text, "\n| "+header+" |")[1:] {
		table, _, _ = strings.Cut(table, "\n\n")
		for _, row := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
			for _, match := range codePattern.FindAllStringSubmatch(strings.Split(row, "|")[1], -1) {
				words = append(words, match[1])
			}
		}
	}
	return words
}

func TestDocumentedKeysAreTheRealOnes(t *testing.T) {
	text := manual(t, "templates.md")
	keys := slices.Concat(BoxKeys(), StyleKeys(), SlotKeys)
	for _, kind := range kinds {
		keys = append(keys, FileKeys(kind)...)
	}
	for _, key := range keys {
		if !strings.Contains(text, "`"+key.Name+"`") && !strings.Contains(text, "`"+key.Name+":") || key.Meaning == "" {
			t.Errorf("%q is not documented", key.Name)
		}
	}
	documented := listed(text, "Key")
	if len(documented) < len(BoxKeys()) {
		t.Fatalf("only %d keys were found in the manual", len(documented))
	}
	for _, name := range documented {
		if !slices.Contains(namesOf(keys), name) {
			t.Errorf("%q is documented, and is no key", name)
		}
	}
	if got, want := slices.Sorted(slices.Values(listed(text, "Shape"))), slices.Sorted(slices.Values(shapes)); !slices.Equal(got, want) {
		t.Errorf("the manual has the shapes %v, want %v", got, want)
	}
}

func TestDocumentedSlotsAndBoxesAreTheRealOnes(t *testing.T) {
	text := manual(t, "pieces.md")
	for _, name := range BuiltInNames(Piece) {
		section := regexp.MustCompile(`(?is)\n## [a-z ]*\b` + name + `\b[a-z ]*\n.*?\n## `).FindString(text)
		file := builtIn(t, name)
		if got := listed(section, "Slot"); !slices.Equal(got, file.Slots()) {
			t.Errorf("the manual gives %s the slots %v, want %v", name, got, file.Slots())
		}
		_, boxes, _ := strings.Cut(text, "\n| `"+name+"` | `")
		boxes, _, _ = strings.Cut(boxes, "` |")
		var yaml string
		for _, each := range file.lineage() {
			yaml += each.node.File.Text
		}
		for box := range strings.SplitSeq(boxes, "`, `") {
			if !regexp.MustCompile(`name: ` + box + `[,\r\n]`).MatchString(yaml) {
				t.Errorf("%s has no box called %q", name, box)
			}
		}
	}
}
