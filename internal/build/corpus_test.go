package build_test

import (
	"fmt"
	"html"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kitpress/internal/build"
	"kitpress/internal/kit"
	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// TestCorpusBooks builds other people's rule texts as they were written.
func TestCorpusBooks(t *testing.T) {
	for _, project := range []string{"corpus/cairn", "corpus/mausritter", "corpus/dnd-srd-5.2", "corpus/lazy-gm-ja", "corpus/homebrewery-docs", "corpus/tables", "bench/srd.md"} {
		for _, columns := range []string{"1", "2"} {
			t.Run(filepath.Base(project)+"/"+columns, func(t *testing.T) {
				t.Parallel()
				path := testenv.Shared(t, project)
				b := build.Run(build.Request{Input: kit.Input{Path: path, Set: []string{"columns=" + columns}}})
				defer b.Close()
				files := b.Encode(b.Files)
				if b.Failed() || len(files) != 1 {
					t.Fatalf("%d files, and these problems: %v", len(files), b.Problems())
				}
				book := b.Files[0].Document
				words := map[*canvas.Page][]testenv.Word{}
				for i, page := range book.Pages {
					words[page] = testenv.Words(page.Items)
					testenv.Legible(t, i+1, words[page], style.Rect{W: page.Size.W, H: page.Size.H}.Inset(style.AllSides(style.MM(5))))
				}
				checkContents(t, book, words)
				checkWordsComeOut(t, sourceText(t, path), files[0].Data)
			})
		}
	}
}

// markup is what a file holds besides its words. It is found here without the
// Markdown reader, so that the reader cannot excuse its own losses.
var markup = regexp.MustCompile(strings.Join([]string{
	`\A---\r?\n(?s:.*?)\n---`,                               // front matter
	`(?s:<!--.*?-->|<style.*?</style>|<script.*?</script>)`, // not for readers
	"(?s:```(?:css|metadata)\\s.*?```)|```\\w+",             // Homebrewery's settings, and the language of code
	`\{\{footnote [^}]*|<div class='footnote'>[^<]*`,        // and its page footers
	`</?[a-zA-Z][^<>]*>`,                                    // tags
	`!\[[^\]]*\]\([^)]*\)|\]\([^)]*\)`,                      // images, and where links lead
	`(?m:^\[[^\]]+\]: \S+\s*$)`,
	`\{:[^}]*\}|\{%.*?%\}|\{\{[^\s}]*|\{[\w-]+:[^}]*\}`, // attributes and block names
	`(?m:^:::+ *\S+)|\\(?:page|column)\b|:\w+_\w+:`,
}, "|"))

func sourceText(t *testing.T, root string) string {
	var all strings.Builder
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".md" {
			return err
		}
		text, err := os.ReadFile(path)
		if filepath.Base(path) == "README.md" && !strings.HasPrefix(string(text), "---") {
			return err // it is about the folder
		}
		all.WriteString(html.UnescapeString(markup.ReplaceAllString(string(text), " ")) + "\n")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

var (
	wordPattern = regexp.MustCompile(`[\p{Han}\p{Hiragana}\p{Katakana}]|[\p{Latin}\p{Cyrillic}\p{Greek}]+`)
	brokenWord  = regexp.MustCompile(`\pL+[-\x{ad}]\n\pL+`)
)

func checkWordsComeOut(t *testing.T, source string, pdf []byte) {
	fold := func(text string) []string { return wordPattern.FindAllString(strings.ToLower(text), -1) }
	// Poppler's usual reading drops a typed hyphen that ends a line, and its raw one
	// drops narrow spaces. A word counts if either finds it.
	supply := map[string]int{}
	for _, mode := range []string{"-q", "-raw"} {
		printed := string(testenv.Output(t, pdf, "pdftotext", mode, "-", "-"))
		printed += " " + strings.NewReplacer("-\n", "", "\u00ad\n", "").Replace(strings.Join(brokenWord.FindAllString(printed, -1), " "))
		counts := map[string]int{}
		for _, word := range fold(printed) {
			counts[word]++
			supply[word] = max(supply[word], counts[word])
		}
	}
	wanted, lost, missing := fold(source), 0, map[string]int{}
	for _, word := range wanted {
		if supply[word]--; supply[word] < 0 {
			lost++
			missing[word]++
		}
	}
	worst := slices.SortedFunc(maps.Keys(missing), func(a, b string) int { return missing[b] - missing[a] })
	report := fmt.Sprintf("%d of %d words did not come out: %q", lost, len(wanted), worst[:min(len(worst), 40)])
	if t.Log(report); len(wanted) < 1000 || lost*1000 > len(wanted) {
		t.Fail()
	}
}

// checkContents follows each entry of the contents: its number must be that of the
// page to which it leads, and its words those of the heading there.
func checkContents(t *testing.T, book *canvas.Document, words map[*canvas.Page][]testenv.Word) {
	headings := map[canvas.Target][]string{}
	for _, mark := range book.Bookmarks {
		headings[mark.To] = append(headings[mark.To], letters(mark.Title))
	}
	var order []*canvas.Target
	entries := map[*canvas.Target]string{}
	for _, page := range book.Pages[:slices.Index(book.Pages, book.Bookmarks[0].To.Page)] {
		for _, item := range page.Items {
			// An entry's link is as wide as its column; one within a sentence is not.
			if link, ok := item.(*canvas.Link); ok && link.To != nil && link.Rect.W > page.Size.W/3 {
				if entries[link.To] == "" {
					order = append(order, link.To)
				}
				entries[link.To] += " " + textWithin(words[page], link.Rect)
			}
		}
	}
	if len(book.Pages) > 10 && len(order) < 3 {
		t.Errorf("%d pages have %d entries in their contents", len(book.Pages), len(order))
	}
	for _, to := range order {
		entry, number := entries[to], slices.Index(book.Pages, to.Page)+1
		there := letters(textWithin(words[to.Page], style.Rect{X: to.At.X - style.Pt, Y: to.At.Y, W: to.Page.Size.W, H: style.MM(90)}))
		if !slices.Contains(strings.Fields(strings.ReplaceAll(entry, ".", " ")), strconv.Itoa(number)) ||
			!slices.ContainsFunc(headings[*to], func(title string) bool { return letters(entry) == title && strings.Contains(there, title) }) {
			t.Errorf("the entry %q leads to page %d, which has %q: %.60s", entry, number, headings[*to], there)
		}
	}
}

func textWithin(words []testenv.Word, r style.Rect) string {
	var text []string
	for _, w := range words {
		if x, y := w.X+w.W/2, w.Y+w.H/2; r.X <= x && x <= r.X+r.W && r.Y <= y && y <= r.Y+r.H {
			text = append(text, w.Text)
		}
	}
	return strings.Join(text, " ")
}

func letters(text string) string { return strings.Join(wordPattern.FindAllString(text, -1), "") }
