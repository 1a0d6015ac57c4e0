package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"kitpress/internal/diag"
)

func rootOf(namesAndTexts ...string) *Root {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(namesAndTexts, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return NewRoot(files, "")
}

// told returns all that the user would read about an error.
func told(err error) string {
	var list diag.List
	list.Add(err)
	var text strings.Builder
	for _, p := range list.All() {
		fmt.Fprintf(&text, "%s (%s)\n", p.Error(), p.Hint)
	}
	return text.String()
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	for _, saved := range []string{"é\nb", "\ufeffé\r\nb", "e\u0301\rb", "\xff\xfe\xe9\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00b"} {
		if file, err := rootOf("a.md", saved).Text("a.md"); err != nil || file.Text != "é\nb" {
			t.Errorf("%q: got %v, %v", saved, file, err)
		}
	}
	for saved, want := range map[string]string{"a\nb\ncaf\xe9": "a.md:3: this file is not UTF-8", "a\x00b\x00": "a.md:1: this file is not UTF-8"} {
		if _, err := rootOf("a.md", saved).Text("a.md"); !strings.Contains(told(err), want) {
			t.Errorf("%q: got %s", saved, told(err))
		}
	}
}

func TestFind(t *testing.T) {
	root := rootOf("text/my notes/e\u0301.md", "", "text/規則.md", "", "Rules.md", "")
	for typed, want := range map[string]string{
		`my notes\é.md`:           "text/my notes/e\u0301.md",
		"./規則.md":                 "text/規則.md",
		"/Rules.md":               "Rules.md",
		"../rules.md":             "did you mean Rules.md?",
		"/Users/ann/Desktop/x.md": "copy it here",
		"../../x.md":              "--root",
		`C:\x.md`:                 "outside the folder",
	} {
		if name, err := root.Find("text", typed, diag.Pos{}); name != want && !strings.Contains(told(err), want) {
			t.Errorf("%s: got %q, %s", typed, name, told(err))
		}
	}
	if _, err := root.Find(".", "lost.md", diag.Pos{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestGlobIsInNaturalOrderWithoutLockFiles(t *testing.T) {
	root := rootOf("t/10.md", "", "t/2.md", "", "t/~$2.md", "", "t/.~lock.2.md#", "", "t/deep/[1].md", "")
	for pattern, want := range map[string]string{"t/*": "t/2.md t/10.md", "t/**/*.md": "t/2.md t/10.md t/deep/[1].md", "t/*/[1].md": "t/deep/[1].md", "u/*": ""} {
		if names, err := root.Glob(".", pattern, diag.Pos{}); err != nil || strings.Join(names, " ") != want {
			t.Errorf("%s: got %v, %v", pattern, names, err)
		}
	}
}

func TestLinksDoNotLeadOutside(t *testing.T) {
	outside, dir := filepath.Join(t.TempDir(), "private.md"), t.TempDir()
	if err := errors.Join(os.WriteFile(outside, nil, 0o600), os.Symlink(outside, filepath.Join(dir, "a.md"))); err != nil {
		t.Skip(err)
	}
	root, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	if _, err := root.Text("a.md"); !strings.Contains(told(err), "leads outside") {
		t.Errorf("got %s", told(err))
	}
	os.Symlink(filepath.Dir(outside), filepath.Join(dir, "text"))
	root = NewRoot(root.FS(), dir)
	if _, err := root.Find(".", "text/private.md", diag.Pos{}); !strings.Contains(told(err), "leads outside") {
		t.Errorf("through a folder, got %s", told(err))
	}
}

func parseYAML(text string) (*Node, error) {
	return ParseYAML(&diag.File{Name: "k.yaml", Text: text}, text, 1)
}

func TestYAMLKeepsValuesAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"010": "010", "+1": "+1", "1.10": "1.10", "no": "no", "10:30": "10:30", `"#aa0000"`: "#aa0000",
		"15 # at most": "15", "15 #at most": "15", "C# minor": "C# minor",
		"red   #at first": "red", "red # or #3": "red", "!!str 3": "3", "&first 3": "3", "one\n  two # three": "one two", "{b: 1, c: , d: 2}": "",
		"~": "",
	} {
		if tree, err := parseYAML("a: " + typed); err != nil || tree.Get("a").Text != want {
			t.Errorf("%s: got %+v, %v", typed, tree.Get("a"), err)
		}
	}
}

func TestYAMLMistakes(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := range 9 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 10))
	}
	for text, want := range map[string]string{
		"title: {{ name }}":                 "put it in quotes",
		"title: {{ a }} and {{ b }}":        "put it in quotes",
		"color: #aa0000":                    "put it in quotes",
		"title: Card #3":                    "put it in quotes",
		"title: Card  #3":                   "put it in quotes",
		"title: Card\t#3":                   "put it in quotes",
		"text: see the\n\n  old\n  Card #3": "put it in quotes",
		"color:  #aa0000":                   "put it in quotes",
		"text: !!bold word":                 "put it in quotes",
		"text: &mdash; word":                "put it in quotes",
		"roll: >3\nb: 1":                    "put it in quotes",
		"cost: -\nb: 1":                     "put it in quotes",
		"{text: big, heavy, cost: 3}":       "put it in quotes",
		"{cost: 1,200}":                     "put it in quotes",
		"where: !dead":                      "put it in quotes",
		"copies: a ? b : c":                 "put it in quotes",
		"give: {roles: pick(a, b)}":         "put it in quotes",
		"title: Act 1: Dawn":                "put it in quotes",
		"text: *bold* words":                "put it in quotes",
		`where: "a" == kind`:                "put it in quotes",
		"a: 1\nb: 2\na: 3":                  `k.yaml:3:1: "a" is given twice; it is also on line 1`,
		"title:\u00a0x\npaper: a4":          "no-break space",
		"template:badge\ntitle: A":          "k.yaml:1:9: there is no space after this colon",
		"a:1\nb:2\n\n# c\nd: 3":             "k.yaml:1:2: there is no space after this colon",
		"a: 1\nb:2\nc: 3":                   "k.yaml:2:1: there is no space after this colon",
		"let:\n  a:1\n  b: 2":               "k.yaml:2:4: there is no space after this colon",
		"a:\n\tb: 1":                        "indented with a tab",
		"a: 1\nb:\u00a02\nc: 3":             "no-break space",
		"a: \"open\nb: 2":                   "k.yaml:1:4: this quotation mark is never closed",
		`a: "C:\images"`:                    "use single quotes",
		"a: 1\n---\nb: 2":                   "second YAML document",
		"a: &a [*a]":                        "inside the value that it repeats",
		strings.Repeat("[", 200) + "1":      "",
		strings.Repeat("- ", 200):           "limit of 100 levels",
		bomb:                                "limit of 200000",
	} {
		if _, err := parseYAML(text); err == nil || !strings.Contains(told(err), want) {
			t.Errorf("%.40q: got %q, want %q", text, told(err), want)
		}
	}
}

func TestJSON(t *testing.T) {
	tree, err := rootOf("a.json", "{\n  \"a\": [1.10, \"é\", null, true]}").JSON("a.json")
	if items := tree.Get("a").Items; err != nil || items[0].Text != "1.10" || items[1].Where() != "a.json:2:15" || !items[2].IsNull() || items[3].Text != "true" {
		t.Errorf("got %+v, %v", items, err)
	}
	for text, want := range map[string]string{
		"[1,\n2,]":         "a.json:2:3: this cannot be read as JSON",
		`{"a": 1, "a": 2}`: "given twice",
		strings.Repeat("[", 200) + strings.Repeat("]", 200): "limit of 100 levels",
	} {
		if _, err := rootOf("a.json", text).JSON("a.json"); !strings.Contains(told(err), want) {
			t.Errorf("%.40q: got %s", text, told(err))
		}
	}
}

func FuzzTrees(f *testing.F) {
	for _, seed := range []string{"a: &x [1, {b: c}]\nd:\n  <<: *x\ne: |\n  f #g", `{"a": [1, null, "b"]}`, "a: {{ b }} ? c : !d"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		root := rootOf("a", text)
		for _, read := range []func(string) (*Node, error){root.YAML, root.JSON} {
			tree, err := read("a")
			if _, explained := errors.AsType[*diag.Problem](err); !explained && (err != nil || tree == nil) {
				t.Errorf("got %v, %v", tree, err)
			}
		}
	})
}
