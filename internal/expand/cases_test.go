package expand

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"kitpress/internal/art"
	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/source"
	"kitpress/layout/doc"
	"kitpress/layout/text"
)

var rewrite = flag.Bool("update", false, "write the results into testdata")

const square = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>`

// common is in every test's folder. Files whose names hold "secret" are secret.
var common = map[string]string{
	"data/ranks.csv":    "Name,Robbery,Hit Points,icon,note\nPeasant,,010,,\"*poor* \"\"folk\"\" | {{ x }}\"\nKnight,5,+1,crown,\"two\nlines\"\nDuke,1.10,30,castle,\"- a\n- b\"\n",
	"data/moves.csv":    "id,name,parry,cut\nparry,Parry,–,Hurt\ncut,Cut,Hit,Both\n",
	"images/map.svg":    square,
	"images/secret.svg": square,
	"art/my map.svg":    square,
}

// A fixture is a folder with an expander, and one reader.
type fixture struct {
	*Expander
	job   Job
	notes []string
}

func newFixture(kit bool, files map[string]string) *fixture {
	folder := fstest.MapFS{}
	for _, group := range []map[string]string{common, files} {
		for name, content := range group {
			folder[name] = &fstest.MapFile{Data: []byte(content)}
		}
	}
	return fixtureOver(kit, source.NewRoot(folder, "."))
}

func fixtureOver(kit bool, root *source.Root) *fixture {
	problems := new(diag.List)
	f := &fixture{Expander: New(Env{Root: root, Art: art.NewLibrary(root, text.NewLibrary(nil)), Kit: kit, Problems: problems,
		Secret: func(name string) *eval.Secret {
			if strings.Contains(name, "secret") {
				return &eval.Secret{Name: name}
			}
			return nil
		}})}
	scope := eval.NewScope(problems).WithFuncs(f.Functions()).With("turns", eval.Int(15))
	for _, name := range []string{"ranks", "moves"} {
		if root.Exists("data/" + name + ".csv") {
			tables, _ := data.Read(root, "data/"+name+".csv", problems)
			scope = scope.With(name, eval.NewTable(tables[0]))
		}
	}
	boxes := []string{"note", "example", "secret", "statblock", "read-aloud"}
	f.job = Job{
		Scope:    scope.WithReads(new(eval.Reads)),
		BoxNames: func() []string { return boxes },
		Secret:   func(at diag.Pos) { f.notes = append(f.notes, "secret box at "+at.Where()) },
		Box: func(box *doc.Box, _ *eval.Scope) doc.Block {
			if slices.Contains(boxes, box.Name) {
				return &doc.Rule{}
			}
			return nil
		},
	}
	return f
}

// result returns a tree with what was read and what went wrong.
func (f *fixture) result(blocks []doc.Block) string {
	out := dump(blocks)
	for _, read := range f.job.Scope.Reads().All {
		out += fmt.Sprintf("! reads %s at %s\n", read.Secret.Name, read.Pos.Where())
	}
	for _, note := range f.notes {
		out += "! " + note + "\n"
	}
	for _, p := range f.Problems.All() {
		out += strings.TrimSuffix(fmt.Sprintf("! %s: %v; %s", p.Severity, p, p.Hint), "; ") + "\n"
	}
	return out
}

// A testCase stands in testdata as "=== title", the input, "==>" and the result.
// The input is a.md, and other files follow it as in a txtar archive. Those
// under book/ are built with it. A title may end in a language: "(de)".
type testCase struct {
	file, title, input, want string
}

func readCases(t testing.TB, file string) (cases []testCase) {
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, typed := range strings.Split("\n"+string(content), "\n=== ")[1:] {
		title, rest, _ := strings.Cut(typed, "\n")
		input, want, _ := strings.Cut(rest+"\n", "==>\n")
		cases = append(cases, testCase{file, title, input, strings.TrimSpace(want)})
	}
	return cases
}

func caseFiles() []string {
	files, _ := filepath.Glob("testdata/*.txt")
	return files
}

func (c testCase) inKit() bool { return strings.HasPrefix(filepath.Base(c.file), "kit") }

// fixture returns the case's folder, after save has rewritten each file, and the files to build.
func (c testCase) fixture(save func(string) string) (*fixture, []string) {
	archive := txtar.Parse([]byte(c.input))
	files, names := map[string]string{"a.md": save(string(archive.Comment))}, []string{"a.md"}
	for _, file := range archive.Files {
		if files[file.Name] = save(string(file.Data)); strings.HasPrefix(file.Name, "book/") {
			names = append(names, file.Name)
		}
	}
	f := newFixture(c.inKit(), files)
	if _, language, ok := strings.Cut(c.title, "("); ok {
		f.job.Language = strings.TrimSuffix(language, ")")
	}
	return f, names
}

func (c testCase) run(save func(string) string) string {
	f, names := c.fixture(save)
	return strings.TrimSpace(f.result(f.Book(f.job, names)))
}

func TestCases(t *testing.T) {
	saves := map[string]func(string) string{
		"CRLF":             func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"a BOM":            func(text string) string { return "\uFEFF" + text },
		"no last line end": func(text string) string { return strings.TrimSuffix(text, "\n") },
	}
	for _, file := range caseFiles() {
		var updated []string
		for _, c := range readCases(t, file) {
			got := c.run(strings.Clone)
			updated = append(updated, fmt.Sprintf("=== %s\n%s==>\n%s\n", c.title, c.input, got))
			if got != c.want && !*rewrite {
				t.Errorf("%s: %s\ngot:\n%s\nwant:\n%s", file, c.title, got, c.want)
			}
			for how, save := range saves {
				if other := c.run(save); other != got {
					t.Errorf("%s: %s, saved with %s\ngot:\n%s\nwant:\n%s", file, c.title, how, other, got)
				}
			}
		}
		if *rewrite {
			if err := os.WriteFile(file, []byte(strings.Join(updated, "\n")), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// FuzzExpand checks that any text gives a tree that layout can take.
func FuzzExpand(f *testing.F) {
	for _, file := range caseFiles() {
		for _, c := range readCases(f, file) {
			f.Add(c.input, c.inKit())
		}
	}
	f.Fuzz(func(t *testing.T, input string, kit bool) {
		x := newFixture(kit, map[string]string{"a.md": input})
		blocks := append(x.File(x.job, "a.md"), x.Cell(x.job, input, diag.Pos{File: &diag.File{Name: "cards.csv"}})...)
		if got := dump(blocks); strings.Contains(got, "UNEXPANDED") && !x.Problems.Failed() && !strings.Contains(input, "UNEXPANDED") {
			t.Errorf("something is left for layout:\n%s", got)
		}
	})
}
