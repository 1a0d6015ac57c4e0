package template_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"kitpress/internal/build"
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
	"kitpress/layout/impose"
)

type files map[string]string

// A result is a kit, laid out.
type result struct {
	*build.Build
	pieces   []*impose.Piece
	problems string // a line for each error or warning, with its hint
}

func init() { flag.Set("rapid.seed", "1") }

func lay(t testing.TB, kitFiles files) result {
	t.Helper()
	return layFrom(t, kitFiles, "")
}

// layFrom lays out one file outside a kit, or else the kit.
func layFrom(t testing.TB, kitFiles files, lone string, set ...string) result {
	t.Helper()
	dir := t.TempDir()
	write := func(name, text string) { testenv.Write(t, filepath.Join(dir, name), text) }
	if lone == "" {
		write("kit.yaml", "title: Test\n")
	}
	for name, text := range kitFiles {
		write(name, text)
	}
	r := result{Build: build.Run(build.Request{Input: kit.Input{Path: filepath.Join(dir, lone), Set: set}, Unbound: true})}
	t.Cleanup(r.Close)
	for _, p := range r.Problems() {
		if p.Severity != diag.Note {
			r.problems += fmt.Sprintf("%s: %s [%s]\n", p.Pos.Where(), p.Message, p.Hint)
		}
	}
	r.problems = filepath.ToSlash(strings.ReplaceAll(r.problems, dir+string(filepath.Separator), ""))
	for _, run := range r.Runs {
		for _, thing := range run.Things {
			if thing.Piece != nil {
				r.pieces = append(r.pieces, thing.Piece)
			}
		}
	}
	return r
}

// sound lays out a kit that must have no problems.
func sound(t testing.TB, kitFiles files) result {
	t.Helper()
	r := lay(t, kitFiles)
	if r.problems != "" {
		t.Fatalf("problems:\n%s", r.problems)
	}
	return r
}

func item(front, body string) string { return "---\n" + front + "\n---\n" + body + "\n" }

// own returns a kit with one 60 mm square piece of this design.
func own(design string) files {
	return files{"templates/mine.yaml": design + "\n", "piece.md": item("template: mine\nsize: 60mm", "")}
}

func textOf(face *canvas.Form) string {
	var words []string
	for _, word := range testenv.Words(face.Items) {
		words = append(words, word.Text)
	}
	return strings.Join(words, " ")
}

func wordOn(t *testing.T, face *canvas.Form, text string) testenv.Word {
	t.Helper()
	for _, word := range testenv.Words(face.Items) {
		if word.Text == text {
			return word
		}
	}
	t.Fatalf("%q is not among %q", text, textOf(face))
	return testenv.Word{}
}
