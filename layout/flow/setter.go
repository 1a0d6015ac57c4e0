package flow

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// endless is the height of a column that never breaks.
const endless length = 1 << 40

// A job is what all the setters of one document or stack share.
type job struct {
	Env
	survey
	paged bool
	topic string // the last heading, after which fields without a name are called
}

// An outcome is what a setter learns while it works.
type outcome struct {
	widest  length // the right edge of the widest content
	lines   int
	tooWide bool // a word was cut
	cramped bool // a table would be better for more width
}

// A setter turns blocks into strips. It is copied to set content in another
// place or look.
type setter struct {
	*job
	*look
	*outcome
	g        *galley
	x, width length
	room     length // the height of a full column
	role     canvas.Role
	depth    int // of lists
	tight    bool
	hanging  bool // beside a bullet or under a term, where text is never centred
	stats    bool // within a stat block
}

func (j *job) setter(l *look, width, room length) setter {
	return setter{job: j, look: l, outcome: &outcome{}, g: &galley{}, width: width, room: room}
}

// inset returns s with margins. However deep the nesting, some width is left.
func (s setter) inset(left, right length) setter {
	if spare := max(s.width-min(s.width/2, 4*s.body.Size), 0); left+right > spare || s.width < 3*s.body.Size {
		left, right = 0, 0
	}
	s.x, s.width = s.x+left, s.width-left-right
	return s
}

// apart returns s with a new galley of its own.
func (s setter) apart(width length) setter {
	s.g, s.x, s.width = &galley{}, 0, width
	return s
}

func (s setter) blocks(blocks []doc.Block) {
	for i := range blocks {
		s.block(blocks, i)
	}
}

// block sets blocks[i], whose neighbours affect its indent and its spacing.
func (s setter) block(blocks []doc.Block, i int) {
	switch b := blocks[i].(type) {
	case *doc.Paragraph:
		s.paragraph(b, at(blocks, i-1), at(blocks, i+1))
	case *opening:
		s.openingParagraph(b.Paragraph, at(blocks, i+1))
	case *doc.Heading:
		if s.stats {
			s.heading(b, s.get("statblock-head"))
		} else {
			s.heading(b, s.get(headingStyle(b.Level)))
		}
	case *section:
		s.g.marks = append(s.g.marks, mark{section: b})
		s.heading(b.numbered(), s.get(b.style))
	case *doc.List:
		s.list(b)
	case *doc.Definitions:
		s.definitions(b)
	case *doc.Quote:
		s.quote(b)
	case *doc.Code:
		s.code(b)
	case *doc.Rule:
		s.thematicBreak(b, at(blocks, i-1))
	case *doc.Break:
		s.g.cost = forced
		if !b.Column {
			s.g.marks = append(s.g.marks, mark{newPage: true})
		}
	case *doc.Picture:
		s.picture(b)
	case *doc.Table:
		s.table(s.newGrid(b))
	case *grid:
		s.table(b)
	case *doc.Box:
		s.box(b)
	case *statBlock:
		s.statBlock(b)
	case Figure:
		s.figure(b)
	default:
		s.Problems.Add(diag.Errorf(b.Place(), "this block cannot be printed here"))
	}
}

// at returns blocks[i], or nil beyond either end.
func at(blocks []doc.Block, i int) doc.Block {
	if i < 0 || i >= len(blocks) {
		return nil
	}
	return blocks[i]
}

func (s setter) options(look *style.Block) text.Options {
	return text.Options{Language: s.Sheet.Language, Align: look.Align, Hyphenate: look.Hyphenate, Role: s.role}
}

// addLines adds a paragraph's lines, without a widow or an orphan.
func (s setter) addLines(lines []text.Line, marks []mark, pos diag.Pos) {
	if len(lines) == 0 {
		s.g.marks = append(s.g.marks, marks...)
	}
	s.g.strips = slices.Grow(s.g.strips, len(lines))
	for i := range lines {
		line := &lines[i]
		switch {
		case i == 0:
		case i == 1 || i == len(lines)-1:
			s.g.hold(never)
		case lines[i-1].Hyphenated:
			s.g.hold(untidy - 1)
		default:
			s.g.hold(inPassage)
		}
		next := strip{height: line.Height(), baseline: line.Ascent, x: s.x, line: line, pos: pos}
		if len(marks) > 0 {
			for _, tag := range line.Tags() {
				next.marks = append(next.marks, marks[tag-1])
			}
		}
		s.g.add(next)
		s.widest, s.tooWide = max(s.widest, s.x+line.Width), s.tooWide || line.TooWide
	}
	s.lines += len(lines)
}

// write sets spans in a style, without its spacing.
func (s setter) write(spans []doc.Span, look *style.Block, pos diag.Pos) {
	p := s.prepare(s.inline(spans, &look.Text, pos), s.options(look))
	s.addLines(p.lines(text.Measure{Width: s.width}), p.marks, pos)
}

// label sets a few words on one line. It returns nil if they are blank.
func (s setter) label(words string, look *style.Text, role canvas.Role, pos diag.Pos) *text.Line {
	p := s.Fonts.Prepare([]text.Span{{Text: words, Style: look, Pos: pos}},
		text.Options{Language: s.Sheet.Language, Align: style.AlignLeft, Role: role}, s.Problems)
	if lines := p.Break(text.Measure{Width: p.MaxWidth + look.Size}); len(lines) > 0 {
		return &lines[0]
	}
	return nil
}

// together makes breaks in what was set from a strip on cost c, or little if no
// column could hold it anyway.
func (s setter) together(from int, c cost) {
	if s.room == endless || from >= len(s.g.strips) {
		return
	}
	if heightOf(s.g.strips[from:]) > s.room {
		c = inPassage
	}
	s.g.bind(from, len(s.g.strips), c)
}

func (s setter) fillWidth() { s.widest = max(s.widest, s.x+s.width) }
