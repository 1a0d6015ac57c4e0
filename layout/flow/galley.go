package flow

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

type length = style.Length

// A cost says how bad it is to end a column at some place: as bad as leaving
// so many thousandths of the column empty.
type cost int16

const (
	free      cost = 0
	inPassage cost = 8    // an equally good break between paragraphs wins
	untidy    cost = 60   // after a colon, or next to a list's first or last item
	inBox     cost = 140  // a box moves on whole if that leaves only a small hole
	inTable   cost = 220  // readers compare a table's rows, so it is worth a larger one
	inStats   cost = 350  // a stat block is read at a glance during play
	kept      cost = 1000 // the author asked for it
	never     cost = 3000 // a widow, an orphan or a stranded heading
	forced    cost = -1
)

// A drawing appends something to items, given the left edge of its galley at
// the top of its strip.
type drawing func(items canvas.List, at style.Point) canvas.List

// A strip is a slice of a column that cannot be cut: a line, a table row, a picture.
type strip struct {
	space    length // above it; dropped at the top of a column
	height   length
	insets   length // of the frames that open and close here
	resume   length // needed above it if a column starts here, besides its frames' own
	suspend  length // likewise below it if a column ends here
	baseline length // of its first line of text, from its top; 0 if it has none
	x        length // of line

	line  *text.Line
	draw  drawing
	frame *frame // the innermost round it
	marks []mark
	pos   diag.Pos

	part          int32 // which of its band's strips it is
	opens, closes int16 // how many of its frames
	cost          cost  // of a break above it
	floats        bool  // text that follows may go before it to fill a hole
	squeezed      bool  // its space has shrunk, and may not again
}

// A frame is drawn behind the strips inside it, once for each column they reach.
type frame struct {
	parent          *frame
	top, bottom     length
	resume, suspend length // stand for top and bottom where it is cut
	draw            func(part framePart) canvas.List
}

// A framePart is the stretch of a frame that stands in one column.
type framePart struct {
	Part
	height      length
	first, last *strip
}

// outer returns the frame n levels further out.
func (f *frame) outer(n int16) *frame {
	for ; n > 0; n-- {
		f = f.parent
	}
	return f
}

// above returns the room needed over s when it starts a column.
func (s *strip) above() length {
	room := s.resume
	for f := s.frame.outer(s.opens); f != nil; f = f.parent {
		room += f.resume
	}
	return room
}

// below returns the room needed under s when it ends a column.
func (s *strip) below() length {
	room := s.suspend
	for f := s.frame.outer(s.closes); f != nil; f = f.parent {
		room += f.suspend
	}
	return room
}

// heightOf returns the height of strips as one column.
func heightOf(strips []strip) length {
	if len(strips) == 0 {
		return 0
	}
	height := strips[0].above() - strips[0].space + strips[len(strips)-1].below()
	for i := range strips {
		height += strips[i].space + strips[i].height + strips[i].insets
	}
	return height
}

// A galley is blocks set at one width, and not yet cut into columns.
type galley struct {
	strips []strip
	frame  *frame

	// What the next strip takes.
	space length
	cost  cost
	marks []mark
	opens int16
	snug  bool // the space is settled, whatever text follows
}

// skip asks for space before the next strip. Just inside a frame there is none.
func (g *galley) skip(space length) {
	if g.opens == 0 {
		g.space = max(g.space, space)
	}
}

// skipText is skip for running text, which stays close under a heading.
func (g *galley) skipText(space length) {
	if !g.snug {
		g.skip(space)
	}
}

// hold makes a break before the next strip cost at least c.
func (g *galley) hold(c cost) {
	if g.cost != forced {
		g.cost = max(g.cost, c)
	}
}

func (g *galley) add(s strip) {
	s.space, s.cost, s.frame, s.opens = g.space, g.cost, g.frame, g.opens
	for f, n := g.frame, g.opens; n > 0; f, n = f.parent, n-1 {
		s.insets += f.top
	}
	if g.marks != nil {
		s.marks = append(g.marks, s.marks...)
	}
	g.strips = append(g.strips, s)
	g.space, g.cost, g.marks, g.opens, g.snug = 0, free, nil, 0, false
}

func (g *galley) open(f *frame) {
	f.parent, g.frame = g.frame, f
	g.opens++
}

func (g *galley) close() {
	if g.opens > 0 {
		g.add(strip{})
	}
	last := &g.strips[len(g.strips)-1]
	last.closes++
	last.insets += g.frame.bottom
	g.frame, g.space = g.frame.parent, 0
	if g.cost != forced {
		g.cost = free
	}
}

// skipBlock is skip for a table or a box, which needs some air even under a heading.
func (g *galley) skipBlock(space length) {
	if g.snug {
		space /= 2
	}
	g.skip(space)
}

// bind makes each break within the strips from one up to another cost at least c.
func (g *galley) bind(from, to int, c cost) {
	for i := from + 1; i < to; i++ {
		if s := &g.strips[i]; s.cost != forced && s.cost < c {
			s.cost = c + s.cost/8 // the better places stay better
		}
	}
}

// finish returns the strips, with any marks that no strip followed.
func (g *galley) finish() []strip {
	if n := len(g.strips); n > 0 {
		g.strips[n-1].marks = append(g.strips[n-1].marks, g.marks...)
	} else if g.marks != nil {
		g.add(strip{})
	}
	g.marks = nil
	return g.strips
}

// A mark is something on a strip that the page must know of. One field is set.
type mark struct {
	anchor  string
	section *section
	note    *note
	term    []string
	changed bool
	newPage bool
	block   int // counted from 1 in its stretch; only beside a side panel
}
