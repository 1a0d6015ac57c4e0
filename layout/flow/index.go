package flow

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
	"kitpress/layout/doc"
	"kitpress/layout/text"
	"kitpress/layout/words"
)

// An index is the terms of a document, with the pages on which they stand.
type index struct {
	indexEntry
	section *section
}

type indexEntry struct {
	term  string // as first typed
	pages []*page
	under map[string]*indexEntry
}

// newIndex collects the terms on pages. It returns nil if there are none.
func (b *book) newIndex(pages []*page) *index {
	var root indexEntry
	for _, p := range pages {
		for m := range p.marks {
			entry := &root
			for _, term := range m.term {
				if term = strings.TrimSpace(term); term != "" {
					entry = entry.child(term)
				}
			}
			if n := len(entry.pages); entry != &root && (n == 0 || entry.pages[n-1] != p) {
				entry.pages = append(entry.pages, p)
			}
		}
	}
	// A briefing or a handout has no index, though it may include text that has terms.
	if root.under == nil || b.Opener == nil && b.ContentsHeading == nil {
		return nil
	}
	heading := &doc.Heading{Level: 1, Spans: []doc.Span{{Text: words.For(b.Sheet.Language)["index"]}}}
	return &index{root, &section{Heading: heading, depth: 1, chapter: &Chapter{Title: heading.Spans}}}
}

func (e *indexEntry) child(term string) *indexEntry {
	key := strings.ToLower(term)
	if e.under[key] == nil {
		if e.under == nil {
			e.under = map[string]*indexEntry{}
		}
		e.under[key] = &indexEntry{term: term}
	}
	return e.under[key]
}

func (e *indexEntry) sorted(order *collate.Collator) (entries []*indexEntry) {
	for _, entry := range e.under {
		entries = append(entries, entry)
	}
	slices.SortFunc(entries, func(a, b *indexEntry) int {
		if by := order.CompareString(a.term, b.term); by != 0 {
			return by
		}
		return strings.Compare(a.term, b.term)
	})
	return entries
}

// setIndex sets the index, once the pages have their numbers.
func (b *book) setIndex(o *structure, index *index) []*page {
	if index == nil {
		return nil
	}
	const columnWidth = 15 // ems
	tag := language.Make(b.Sheet.Language)
	order, letters := collate.New(tag, collate.Numeric), collate.New(tag, collate.Loose)
	columns := max(int((b.area.W+b.Gutter)/(columnWidth*b.Sheet.Block("index").Size+b.Gutter)), 1)
	s := b.newSetter((b.area.W+b.Gutter)/length(columns)-b.Gutter, b.area.H)
	letter := ""
	for _, entry := range index.sorted(order) {
		if first := initial(entry.term, letters); first != letter {
			letter = first
			if first != "" {
				s.heading(&doc.Heading{Spans: []doc.Span{{Text: first}}}, s.get("index-letter"))
			}
		}
		s.indexEntry(entry, 0, order)
	}
	var head Figure
	if o.openers {
		head = b.Opener(*index.section.chapter)
	}
	return b.paginate(b.titledRegions(head, index.section.title(), []mark{{section: index.section}},
		region{strips: s.g.finish(), columns: columns, width: b.area.W}))
}

// initial returns the letter under which a term is filed: É under E in French, but
// Å by itself in Swedish. Figures and scripts without capitals have none.
func initial(term string, letters *collate.Collator) string {
	first, _ := utf8.DecodeRuneInString(term)
	first = unicode.ToUpper(first)
	if !unicode.IsUpper(first) {
		return ""
	}
	if bare, _ := utf8.DecodeRuneInString(norm.NFD.String(string(first))); letters.CompareString(string(bare), string(first)) == 0 {
		first = bare
	}
	return string(first)
}

func (s setter) indexEntry(entry *indexEntry, depth length, order *collate.Collator) {
	look := s.get("index")
	line := entry.term
	for i := 0; i < len(entry.pages); i++ {
		line += ", " + strconv.Itoa(entry.pages[i].number)
		from := i
		for i+1 < len(entry.pages) && entry.pages[i+1].number == entry.pages[i].number+1 {
			i++
		}
		if i > from {
			line += "–" + strconv.Itoa(entry.pages[i].number)
		}
	}
	step := max(look.Indent, look.Size)
	inner := s.inset((depth+2)*step, 0)
	p := s.prepare(s.inline([]doc.Span{{Text: line}}, &look.Text, diag.Pos{}), text.Options{Language: s.Sheet.Language})
	inner.addLines(p.lines(text.Measure{Width: inner.width, Indent: -min(2*step, inner.x-s.x)}), nil, diag.Pos{})
	for i, under := range entry.sorted(order) {
		s.g.hold(untidy)
		if i == 0 {
			s.g.hold(never)
		}
		s.indexEntry(under, depth+1, order)
	}
}
