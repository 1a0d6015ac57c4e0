package expand

import (
	"slices"
	"strings"

	"kitpress/internal/markdown"
	"kitpress/internal/random"
	"kitpress/layout/doc"
)

// A sieve keeps the random tables that may have one title, with the headings
// and directives round them. The prose is left out: it may need a row's names,
// or draw from these very tables.
type sieve struct {
	key      string
	computed bool // keep instead those whose titles hold {{ }}
	heading  []doc.Span
	inTable  bool // rows would continue a table that was kept
	titles   []string
}

func (s *sieve) wants(title []doc.Span) bool {
	if len(title) == 0 {
		title = s.heading
	}
	switch {
	case s.computed:
		return isComputed(title) && s.mayBeKey(title)
	case isComputed(title):
		return s.isKey(s.heading)
	}
	s.titles = append(s.titles, doc.Plain(title))
	return s.isKey(title) || s.isKey(s.heading)
}

func (s *sieve) isKey(title []doc.Span) bool {
	return s.key != "" && !isComputed(title) && looseKey(doc.Plain(title)) == s.key
}

func (s *sieve) keep(blocks []doc.Block) (kept []doc.Block) {
	for _, block := range withCaptions(blocks) {
		wanted, untitled := false, false
		switch block := block.(type) {
		case *doc.Heading:
			s.heading = block.Spans
			if !s.computed {
				kept = append(kept, &doc.Heading{Pos: block.Pos, Spans: []doc.Span{{Text: doc.Plain(s.heading)}}})
			}
		case *doc.Table:
			s.inTable = random.Headed(block) && s.wants(block.Caption)
			wanted, untitled = s.inTable, len(block.Caption) == 0
		case *markdown.Rows:
			wanted = s.inTable
		case *doc.Paragraph:
			wanted = len(block.Spans) == 1 && block.Spans[0].Kind == doc.Placeholder &&
				strings.HasPrefix(block.Spans[0].Text, "table(") && s.isKey(s.heading) && !s.computed
		case *markdown.Each:
			if inner := s.keep(block.Blocks); slices.ContainsFunc(inner, isNotHeading) {
				kept = append(kept, &markdown.Each{Pos: block.Pos, Loop: block.Loop, Blocks: inner})
			}
		case *markdown.If:
			choice, needed := &markdown.If{Pos: block.Pos}, false
			for _, branch := range block.Branches {
				branch.Blocks = s.keep(branch.Blocks)
				choice.Branches, needed = append(choice.Branches, branch), needed || slices.ContainsFunc(branch.Blocks, isNotHeading)
			}
			if needed {
				kept = append(kept, choice)
			}
		default:
			if box, ok := block.(*doc.Box); ok && box.Name == "roll" {
				_, title := random.Title(box)
				wanted, untitled = s.wants(title), len(title) == 0
				break
			}
			for children := range doc.Children(block) {
				kept = append(kept, s.keep(children)...)
			}
		}
		if wanted && untitled && s.computed {
			kept = append(kept, &doc.Heading{Pos: block.Place(), Spans: s.heading})
		}
		if wanted {
			kept = append(kept, block)
		}
	}
	return kept
}

// mayBeKey reports whether the key has all the words that are typed in a title.
func (s *sieve) mayBeKey(title []doc.Span) bool {
	return s.key == "" || !slices.ContainsFunc(title, func(span doc.Span) bool {
		return span.Kind == doc.Words && strings.ContainsFunc(span.Text, isWord) && !strings.Contains(s.key, looseKey(span.Text))
	})
}

func isComputed(title []doc.Span) bool {
	return slices.ContainsFunc(title, func(span doc.Span) bool { return span.Kind == doc.Placeholder })
}

// onlyRows reports whether a block that was kept only continues the table above it.
func onlyRows(block doc.Block) bool {
	var inner []doc.Block
	switch block := block.(type) {
	case *markdown.Rows:
		return true
	case *markdown.Each:
		inner = block.Blocks
	case *markdown.If:
		for _, branch := range block.Branches {
			inner = append(inner, branch.Blocks...)
		}
	}
	return len(inner) > 0 && onlyRows(inner[0])
}
