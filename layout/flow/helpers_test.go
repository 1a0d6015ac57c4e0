package flow_test

import (
	"fmt"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/markdown"
	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

const pt = style.Pt

var fonts = text.NewLibrary(nil)

func newEnv() flow.Env {
	look := func(size style.Length, change func(*style.Block)) *style.Block {
		block := &style.Block{Text: style.Text{Family: "Alegreya", Weight: 400, Size: size, Leading: size * 6 / 5, Color: style.Black}, Above: 4 * pt, Below: 4 * pt}
		if change != nil {
			change(block)
		}
		return block
	}
	line := style.Stroke{Width: pt / 2, Color: style.Black}
	padded := func(b *style.Block) { b.Padding, b.Rule = style.AllSides(4*pt), line }
	return flow.Env{Fonts: fonts, Problems: &diag.List{}, Sheet: &style.Sheet{Language: "en", Blocks: map[string]*style.Block{
		"body": look(10*pt, nil), "h1": look(16*pt, nil), "h2": look(13*pt, nil), "drop-cap": look(10*pt, nil),
		"table": look(9*pt, func(b *style.Block) { b.Rule = line }), "table-cell": look(9*pt, nil), "footnote": look(8*pt, nil),
		"quote": look(10*pt, padded), "statblock": look(9*pt, padded), "aside": look(9*pt, padded),
		"contents-1": look(12*pt, nil), "contents-2": look(10*pt, func(b *style.Block) { b.Marker = "." }),
		"changed": look(10*pt, func(b *style.Block) { b.Rule, b.Indent = style.Stroke{Width: 3 * pt, Color: style.Black}, 6*pt }),
	}}}
}

// A banner is a figure of a few words.
type banner struct {
	diag.Pos
	words string
}

func (banner) Placement() flow.Placement { return flow.Placement{} }

func (b banner) Draw(width style.Length) (canvas.List, style.Length) {
	return flow.Stack(newEnv(), []doc.Block{&doc.Paragraph{Spans: []doc.Span{{Text: b.words}}}}, width, flow.Options{}).Items, 60 * pt
}

// plainMaster has pages of 400 by 500 points within the margins, and nothing on them but the text.
func plainMaster(columns int) flow.Master {
	return flow.Master{Size: style.Size{W: 480 * pt, H: 580 * pt}, Margins: style.AllSides(40 * pt), Columns: columns, Gutter: 20 * pt}
}

func bookMaster(columns int) flow.Master {
	m := plainMaster(columns)
	m.Cover = func(t flow.Title) canvas.List {
		items, _ := banner{words: "COVER " + t.Text}.Draw(400 * pt)
		return canvas.List{canvas.Moved(items, style.Point{X: 40 * pt, Y: 40 * pt})}
	}
	m.Masthead = func(t flow.Title) flow.Figure { return banner{words: "MASTHEAD " + t.Text} }
	m.Opener = func(c flow.Chapter) flow.Figure { return banner{words: "OPENER " + c.Label + " " + doc.Plain(c.Title)} }
	m.ContentsHeading = func(title string) flow.Figure { return banner{words: title} }
	return m
}

func parse(t testing.TB, source string) []doc.Block {
	t.Helper()
	var problems diag.List
	blocks := markdown.Parse(&diag.File{Name: "test.md", Text: source}, markdown.Foreign, &problems)
	if problems.Failed() {
		t.Fatal(problems.All())
	}
	return blocks
}

// A printed is a book read back.
type printed struct {
	*flow.Book
	t     testing.TB
	words [][]testenv.Word
}

// set makes pages, and checks what must hold of any: no error, no word on another or in a margin.
func set(t testing.TB, master flow.Master, blocks []doc.Block) printed {
	t.Helper()
	return setIn(t, newEnv(), master, blocks)
}

func setIn(t testing.TB, env flow.Env, master flow.Master, blocks []doc.Block) printed {
	t.Helper()
	p := printed{Book: flow.Pages(env, master, blocks), t: t}
	if env.Problems.Failed() {
		t.Fatal(env.Problems.All())
	}
	for i, page := range p.Pages {
		p.words = append(p.words, testenv.Words(page.Items))
		testenv.Legible(t, i+1, p.words[i], style.Rect{W: master.Size.W, H: master.Size.H}.Inset(master.Margins))
	}
	return p
}

// A place is where a word stands. Pages count from 1, and columns from 0.
type place struct {
	testenv.Word
	page, column int
}

func (p place) sameColumn(q place) bool { return p.page == q.page && p.column == q.column }

func (p printed) all(word string) (places []place) {
	for i, words := range p.words {
		for _, w := range words {
			if w.Text == word {
				places = append(places, place{w, i + 1, int(w.X / (240 * pt))})
			}
		}
	}
	return places
}

// find returns the place of a word that must be printed exactly once.
func (p printed) find(word string) place {
	p.t.Helper()
	places := p.all(word)
	if len(places) != 1 {
		p.t.Fatalf("%q is printed %d times", word, len(places))
	}
	return places[0]
}

func (p printed) text(page int) string {
	var words []string
	for _, w := range p.words[page-1] {
		words = append(words, w.Text)
	}
	return strings.Join(words, " ")
}

// foot returns the lowest baseline in a column.
func (p printed) foot(page, column int) (y style.Length) {
	for _, w := range p.words[page-1] {
		if int(w.X/(240*pt)) == column {
			y = max(y, w.Y+w.H)
		}
	}
	return y
}

// each joins format, filled in with each number below n.
func each(n int, format string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.ReplaceAll(format, "%d", fmt.Sprint(i)))
	}
	return all.String()
}

// filler is n paragraphs of one line, each 16 points with its space.
func filler(n int) string { return strings.Repeat("Filler.\n\n", n) }

func prose(sentences int) string {
	return strings.Repeat("The tide turns and the boats come home at dusk. ", sentences) + "\n\n"
}

func pipeTable(columns, rows int, cell string) string {
	table := each(columns, "| head%d ") + "|\n" + each(columns, "|---") + "|\n"
	for r := range rows {
		table += each(columns, fmt.Sprintf("| %s%dx%%d ", cell, r)) + "|\n"
	}
	return table + "\n"
}

func picture(w, h style.Length) *doc.Picture {
	label, _ := banner{words: "PICTURE"}.Draw(w)
	return &doc.Picture{Image: &doc.Image{Form: &canvas.Form{Size: style.Size{W: w, H: h}, Items: label}}, Caption: []doc.Span{{Text: "CAPTION"}}}
}
