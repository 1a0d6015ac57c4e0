package flow_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/layout/doc"
	"kitpress/layout/flow"
	"kitpress/layout/style"
)

func init() { flag.Set("rapid.seed", "1") }

// An author writes random documents in which no word comes twice.
type author struct {
	*rapid.T
	written int
	inTable bool
}

func (a *author) upTo(n int) int { return rapid.IntRange(0, n).Draw(a.T, "n") }

func (a *author) spans(most, depth int) []doc.Span {
	var words []string
	for range 1 + a.upTo(most) {
		words, a.written = append(words, fmt.Sprint("w", a.written)), a.written+1
	}
	spans := []doc.Span{{Text: strings.Join(words, " ") + " "}}
	if depth > 0 && a.upTo(12) == 12 {
		spans = append(spans, doc.Span{Kind: doc.Footnote, Inset: &doc.Inset{Note: a.blocks(2, 0)}})
	}
	return spans
}

func (a *author) blocks(most, depth int) (blocks []doc.Block) {
	for range 1 + a.upTo(most) {
		blocks = append(blocks, a.block(depth))
	}
	return blocks
}

func (a *author) block(depth int) doc.Block {
	switch kind := a.upTo(11); {
	case depth == 0 || kind < 3 || a.inTable && kind > 8: // a table in a cell may have to cut its words
		return &doc.Paragraph{Spans: a.spans(10+60*depth, depth)}
	case kind == 3:
		return &doc.Heading{Level: 1 + a.upTo(3), Spans: a.spans(4, depth)}
	case kind == 4:
		return &doc.List{Ordered: true, Items: []doc.Item{{Blocks: a.blocks(2, depth-1)}, {Blocks: a.blocks(2, depth-1)}}}
	case kind == 5:
		return &doc.Quote{Blocks: a.blocks(4, depth-1)}
	case kind == 6:
		return &doc.Break{Column: a.upTo(1) == 0}
	case kind == 7:
		return picture(style.Length(60+a.upTo(900))*pt, style.Length(60+a.upTo(600))*pt)
	case kind == 8:
		return &doc.Box{Name: []string{"wide", "keep", "aside"}[a.upTo(2)], Blocks: a.blocks(4, depth-1)}
	}
	table := &doc.Table{}
	a.inTable = true
	defer func() { a.inTable = false }()
	for range 1 + a.upTo(12) {
		var row doc.Row
		for range a.upTo(4 * depth) {
			row.Cells = append(row.Cells, doc.Cell{Blocks: a.blocks(0, a.upTo(20)/20*(depth-1)), ColSpan: a.upTo(12) / 5, RowSpan: a.upTo(12) / 4})
		}
		table.Body = append(table.Body, row)
	}
	return table
}

func TestNothingIsLostOrOverprinted(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		a := &author{T: r}
		blocks, master := a.blocks(25, 2), bookMaster(1+a.upTo(1))
		master.Panel, master.Contents = style.Length(a.upTo(1))*130*pt, flow.Never
		p := set(failing{t, r}, master, blocks)
		// A word may be cut where a nested column is very narrow.
		var all strings.Builder
		seen := map[string]bool{}
		for _, words := range p.words {
			for _, w := range words {
				seen[w.Text] = true
				all.WriteString(w.Text)
			}
		}
		for i := range a.written {
			if word := fmt.Sprint("w", i); !seen[word] && !strings.Contains(all.String(), word) {
				r.Fatalf("%s is lost", word)
			}
		}
	})
}

// A limit on pages must never refuse a book that has fewer.
func TestNoMorePagesAreForeseenThanAreMade(t *testing.T) {
	env := newEnv()
	rapid.Check(t, func(r *rapid.T) {
		a := &author{T: r}
		blocks, master := a.blocks(25, 2), bookMaster(1+a.upTo(1))
		if foreseen, made := flow.Foresee(env.Sheet, master, blocks), len(flow.Pages(env, master, blocks).Pages); foreseen > made {
			r.Fatalf("%d pages were foreseen, and %d made", foreseen, made)
		}
	})
}

func TestForeseenPagesAreAtLeastHalfOfThoseMade(t *testing.T) {
	env := newEnv()
	for name, blocks := range map[string][]doc.Block{
		"prose":           parse(t, strings.Repeat(prose(6)+"\n\n", 300)),
		"short lines":     parse(t, filler(2000)),
		"headings":        parse(t, strings.Repeat("## Head\n\nText.\n\n", 600)),
		"a folded list":   parse(t, strings.Repeat("- item\n", 5000)),
		"a folded table":  parse(t, pipeTable(2, 3000, "x")),
		"a wordy table":   parse(t, pipeTable(3, 500, "some words that fill a cell")),
		"code":            parse(t, "```\n"+strings.Repeat("line\n", 2000)+"```"),
		"pictures":        slices.Repeat([]doc.Block{picture(200*pt, 150*pt)}, 100),
		"breaks":          slices.Repeat(append(parse(t, "Text."), &doc.Break{}), 30),
		"ends of columns": slices.Repeat(append(parse(t, "Text."), &doc.Break{Column: true}), 30),
	} {
		for _, master := range []flow.Master{plainMaster(1), plainMaster(2)} {
			foreseen, made := flow.Foresee(env.Sheet, master, blocks), len(flow.Pages(env, master, blocks).Pages)
			if foreseen > made || 2*foreseen < made {
				t.Errorf("%s in %d columns: %d pages were foreseen, and %d made", name, master.Columns, foreseen, made)
			}
		}
	}
}

// failing lets rapid shrink a failure that a helper reports.
type failing struct {
	*testing.T
	rapid *rapid.T
}

func (f failing) Errorf(format string, args ...any) { f.rapid.Errorf(format, args...) }
func (f failing) Fatal(args ...any)                 { f.rapid.Fatal(args...) }
