package flow

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"kitpress/layout/doc"
	"kitpress/layout/words"
)

// What a document's length earns it, in thousandths of a page.
const (
	shortestBook    = 6500 // below this, a title page and contents are only in the way
	shortestChapter = 1200 // on average; openers over less would leave the book mostly white
	shortestOpened  = 150  // a chapter of less is not worth a page, and runs on
	longestImprint  = 300  // more would crowd the back of the title page
)

// A section is a heading with its place in the document.
type section struct {
	*doc.Heading
	parent     *section
	pageNumber int // on which it starts, from 1
	style      string
	depth      int      // from 1, whatever levels were skipped
	chapter    *Chapter // if depth is 1
	runsOn     bool     // a chapter too short for an opener, in a book that has them
	place      target
}

// numbered returns the heading, with its chapter's number if no opener shows that.
func (s *section) numbered() *doc.Heading {
	if !s.runsOn || s.chapter.Number == 0 {
		return s.Heading
	}
	h := *s.Heading
	h.Spans = append([]doc.Span{{Text: strconv.Itoa(s.chapter.Number) + ". "}}, h.Spans...)
	return &h
}

// A structure is a document's blocks, with its headings made into sections.
type structure struct {
	title    Title
	titled   []mark      // of the heading that became the title
	imprint  []doc.Block // for the back of the title page
	blocks   []doc.Block
	sections []*section
	extent   int // roughly, in thousandths of a page

	cover, contents, openers bool
}

func (b *book) newStructure(blocks []doc.Block) *structure {
	o := &structure{title: Title{Text: cmp.Or(b.Title, b.Fallback)}}
	o.imprint, blocks = b.takeNotice(blocks)
	if b.Cover != nil && b.TitlePage == Always || b.Masthead != nil {
		rest := o.takeTitle(blocks, b.Title)
		if len(rest) < len(blocks) && b.TakesSubtitle {
			if o.title.Subtitle = subtitleOf(at(rest, 0)); o.title.Subtitle != nil {
				o.titled = append(o.titled, hiddenMarks(rest[:1])...)
				rest = rest[1:]
			}
		}
		blocks = rest
	}
	var open []*section
	o.blocks = o.gather(blocks, &open)

	var tops []*section
	var chapters []int // their extents
	for _, block := range o.blocks {
		if s, ok := block.(*section); ok && s.depth == 1 {
			tops = append(tops, s)
			chapters = append(chapters, 0)
		}
		extent := b.extentOf(block)
		o.extent += extent
		if len(chapters) > 0 {
			chapters[len(chapters)-1] += extent
		}
	}
	inOrder := slices.Clone(chapters)
	slices.Sort(chapters)
	o.cover = b.Cover != nil && (b.TitlePage == Always || o.imprint != nil || b.TitlePage == Auto && o.extent >= shortestBook)
	o.contents = len(o.sections) > 0 && b.Contents == Always ||
		b.Contents == Auto && b.ContentsHeading != nil && o.extent >= shortestBook && len(o.sections) >= fewestEntries
	least := shortestChapter
	if b.TitlePage == Always { // the author wants a book, however slim
		least /= 2
	}
	o.openers = b.Opener != nil && (o.cover || o.extent >= shortestBook) && len(chapters) > 1 &&
		o.extent/len(chapters) >= least && chapters[len(chapters)/2] >= least/3
	for i, s := range tops {
		s.runsOn = o.openers && i > 0 && inOrder[i] < shortestOpened && inOrder[i] > 2*b.extentOf(s) // a bare title heads a part
	}
	o.nameChapters(words.For(b.Sheet.Language))
	return o
}

// takeTitle removes a first heading that outranks all others and does not
// contradict the title that the user gave.
func (o *structure) takeTitle(blocks []doc.Block, given string) []doc.Block {
	var marks []mark
	start := 0
	for ; start < len(blocks) && isInvisible(blocks[start]); start++ {
		marks = append(marks, hiddenMarks(blocks[start:start+1])...)
	}
	first, ok := at(blocks, start).(*doc.Heading)
	if !ok || !isPlain(first.Spans) {
		return blocks
	}
	icon, spans := leadingIcon(first.Spans)
	name, rest := strings.TrimSpace(doc.Plain(spans)), blocks[start+1:]
	repeats := strings.EqualFold(name, given)
	if name == "" || !repeats && (given != "" || first.Level > 2) {
		return blocks
	}
	if !repeats && slices.ContainsFunc(rest, func(block doc.Block) bool {
		other, ok := block.(*doc.Heading)
		return ok && other.Level <= first.Level
	}) || opensStats(blocks, start) {
		return blocks
	}
	o.title, o.titled = Title{Text: cmp.Or(given, name), Icon: icon}, append(marks, hiddenMarks(blocks[start:start+1])...)
	return rest
}

func isInvisible(block doc.Block) bool {
	p, ok := block.(*doc.Paragraph)
	return ok && !slices.ContainsFunc(p.Spans, func(span doc.Span) bool {
		return span.Kind != doc.Anchor && span.Kind != doc.IndexTerm && !isSpace(span)
	})
}

// isPlain reports whether spans lose nothing when a template draws them.
func isPlain(spans []doc.Span) bool {
	return !slices.ContainsFunc(spans, func(span doc.Span) bool {
		return span.Kind == doc.Footnote || span.Kind == doc.InlineImage || span.Kind == doc.Blank
	})
}

func leadingIcon(spans []doc.Span) (*doc.Image, []doc.Span) {
	spans = quoted(spans)
	if len(spans) < 2 || spans[0].Kind != doc.Icon {
		return nil, spans
	}
	if spans[1].Kind == doc.Words {
		spans[1].Text = strings.TrimLeft(spans[1].Text, " ")
	}
	return spans[0].Inset.Image, spans[1:]
}

// gather makes sections and stat blocks. Headings in a box with a design are its
// own affair, and stay out of the contents.
func (o *structure) gather(blocks []doc.Block, open *[]*section) []doc.Block {
	out := make([]doc.Block, 0, len(blocks))
	for i := 0; i < len(blocks); i++ {
		switch b := blocks[i].(type) {
		case *doc.Heading:
			if len(quoted(b.Spans)) == 0 {
				out = append(out, b)
				continue
			}
			s, end := o.addSection(b, open), statsEnd(blocks, i)
			if end == i {
				out = append(out, s)
				continue
			}
			s.style = "statblock-name"
			stats := &statBlock{b.Pos, append([]doc.Block{s}, blocks[i+1:end]...)}
			out = append(out, stats)
			i = end - 1
		case *doc.Box:
			if b.Design == nil && b.Name != "aside" {
				box := *b
				box.Blocks = o.gather(b.Blocks, open)
				b = &box
			}
			out = append(out, b)
		default:
			out = append(out, b)
		}
	}
	return out
}

func (o *structure) addSection(h *doc.Heading, open *[]*section) *section {
	for len(*open) > 0 && (*open)[len(*open)-1].Level >= h.Level {
		*open = (*open)[:len(*open)-1]
	}
	s := &section{Heading: h, depth: len(*open) + 1}
	if len(*open) > 0 {
		s.parent = (*open)[len(*open)-1]
	}
	*open, o.sections = append(*open, s), append(o.sections, s)
	return s
}

// bringsNumber reports whether a title has its own number: "3. Combat", "Part II", "第3章".
func bringsNumber(title string, language words.Words) bool {
	first, _, _ := strings.Cut(title, " ")
	return strings.EqualFold(first, language["chapter"]) || numberedTitle().MatchString(title)
}

var numberedTitle = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d+[.:) ]|[IVX]+[.:)] |第|\pL+ (\d+|[IVX]+|[A-Z])([.:]| [-–—]|$))`)
})

// nameChapters gives sections their styles, and chapters their numbers.
func (o *structure) nameChapters(language words.Words) {
	var chapters []*Chapter
	shift, numbered := 0, 0
	for _, s := range o.sections {
		if s.depth == 1 {
			icon, title := leadingIcon(s.Spans)
			s.chapter = &Chapter{Pos: s.Pos, Title: title, Icon: icon}
			chapters = append(chapters, s.chapter)
			if o.openers {
				shift = s.Level - 1
				if bringsNumber(doc.Plain(title), language) {
					numbered++
				}
			}
		}
		s.style = cmp.Or(s.style, headingStyle(s.Level-shift))
	}
	if o.openers && numbered*3 < len(chapters) {
		for i, chapter := range chapters {
			chapter.Number, chapter.Label = i+1, language.Chapter(i+1, len(chapters))
		}
	}
}

// subtitleOf returns a short italic paragraph without its mark, or nil.
func subtitleOf(block doc.Block) []doc.Span {
	const longest = 140
	p, ok := block.(*doc.Paragraph)
	if !ok || !allMarked(p.Spans, doc.Italic) || !isPlain(p.Spans) || utf8.RuneCountInString(doc.Plain(p.Spans)) > longest ||
		slices.ContainsFunc(p.Spans, func(span doc.Span) bool { return span.Link != nil }) {
		return nil
	}
	return unmarked(quoted(p.Spans), doc.Italic)
}

// extentOf guesses how many thousandths of a page a block fills.
func (b *book) extentOf(block doc.Block) int {
	switch wrapped := block.(type) {
	case *section:
		block = wrapped.Heading
	case *statBlock:
		return b.extentOfAll(wrapped.blocks)
	case *doc.Box:
		return b.extentOfAll(wrapped.Blocks)
	}
	body := b.Sheet.Block("body")
	perLine := max(int(b.columnWidth(b.area.W)*100/max(body.Size*45, 1)), 1)
	perPage := max(int(b.area.H/max(body.Leading, 1))*b.Columns, 1)
	letters := 0
	for inner := range doc.All([]doc.Block{block}) {
		for spans := range doc.Texts(inner) {
			for i := range spans {
				letters += len(spans[i].Text)
			}
		}
		switch inner := inner.(type) {
		case *doc.Table:
			letters += (len(inner.Body) + 3) * perLine
		case *doc.List:
			letters += len(inner.Items) * perLine / 2
		case *doc.Code:
			letters += (strings.Count(inner.Text, "\n") + 1) * perLine
		case *doc.Picture:
			letters += 12 * perLine
		case *doc.Heading, Figure:
			letters += perLine
		}
	}
	return (letters + perLine*3/4) * 1000 / (perLine * perPage)
}

func (b *book) extentOfAll(blocks []doc.Block) (extent int) {
	for _, block := range blocks {
		extent += b.extentOf(block)
	}
	return extent
}
