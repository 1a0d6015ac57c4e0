package main

import (
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kitpress/internal/testenv"
)

// The phrases of a tutorial that a test can follow.
var (
	fileStep   = regexp.MustCompile("(?i)(save this as|add this at the end of|in) `([^`]+)`(?:, (?:also )?change(?: it back)?)?:\\s*$")
	resultName = regexp.MustCompile("`(out/[^`]+)`(?: (says|does not say) \"([^\"]+)\")?")
)

// TestTutorials does what each tutorial tells its reader to, and checks what it
// says will happen. A text block quotes the output of the commands before it.
func TestTutorials(t *testing.T) {
	for _, name := range []string{"organiser", "author", "gm"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := reader{t: t, dir: t.TempDir()}
			parts := strings.Split(projectFile(t, "docs/tutorial-"+name+".md"), "```")
			for i := 0; i < len(parts); i += 2 {
				r.look(parts[i])
				if i+1 < len(parts) {
					language, block, _ := strings.Cut(parts[i+1], "\n")
					r.follow(parts[i], language, block)
				}
			}
			r.expectSuccess()
		})
	}
}

// A reader is someone who follows a tutorial.
type reader struct {
	t      *testing.T
	dir    string
	output string // of the last command
	failed bool   // it failed, and the tutorial has not yet said so
}

func (r *reader) follow(prose, language, block string) {
	if language == "text" {
		for line := range strings.Lines(block) {
			if !strings.Contains(r.output, strings.TrimSpace(line)) {
				r.t.Fatalf("the tutorial quotes %q, but the output is:\n%s", line, r.output)
			}
		}
		if strings.Contains(block, "error:") {
			r.output, r.failed = "", false
		}
		return
	}
	r.expectSuccess()
	if language == "sh" {
		for line := range strings.Lines(block) {
			r.run(line)
		}
		return
	}
	step := fileStep.FindStringSubmatch(prose)
	if step == nil {
		r.t.Fatalf("nothing says what to do with:\n%s", block)
	}
	file := filepath.Join(r.dir, step[2])
	present, err := os.ReadFile(file)
	switch strings.ToLower(step[1]) {
	case "save this as":
		err = os.MkdirAll(filepath.Dir(file), 0o777)
	case "in":
		block = r.changed(string(present), block)
	default:
		block = string(present) + block
	}
	if err == nil {
		err = os.WriteFile(file, []byte(block), 0o666)
	}
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *reader) changed(text, diff string) string {
	sides := map[byte]string{}
	for line := range strings.Lines(diff) {
		sides[line[0]] += line[1:]
	}
	old := strings.TrimSuffix(sides['-'], "\n")
	if n := strings.Count(text, old); n != 1 {
		r.t.Fatalf("the file has %q %d times", old, n)
	}
	return strings.Replace(text, old, strings.TrimSuffix(sides['+'], "\n"), 1)
}

func (r *reader) run(line string) {
	r.expectSuccess()
	splitter := csv.NewReader(strings.NewReader(line))
	splitter.Comma = ' '
	words, err := splitter.Read()
	if err != nil {
		r.t.Fatal(err)
	}
	if words[0] == "cd" {
		r.dir = filepath.Join(r.dir, words[1])
		return
	}
	command := exec.Command(words[0], words[1:]...)
	command.Dir = r.dir
	output, err := command.CombinedOutput()
	r.output, r.failed = string(output), err != nil
	r.t.Logf("%s%s", line, output)
}

func (r *reader) expectSuccess() {
	if r.failed || strings.Contains(r.output, "warning:") {
		r.t.Fatalf("the tutorial does not prepare its reader for:\n%s", r.output)
	}
}

// look opens each result that the prose names.
func (r *reader) look(prose string) {
	for _, claim := range resultName.FindAllStringSubmatch(prose, -1) {
		file := filepath.Join(r.dir, claim[1])
		if _, err := os.Stat(file); err != nil {
			r.t.Fatal(err)
		}
		if claim[2] != "" {
			r.t.Run(filepath.Base(file), func(t *testing.T) {
				text := strings.Join(strings.Fields(string(testenv.Output(t, nil, "pdftotext", file, "-"))), " ")
				if strings.Contains(text, claim[3]) != (claim[2] == "says") {
					t.Errorf("it is not true that %s:\n%s", claim[0], text)
				}
			})
		}
	}
}

func projectFile(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join(testenv.Checkout(t), name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}
