package impose

import (
	"fmt"
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

const (
	lineHeight = 9 * style.Pt
	separator  = "\u00a0\u00a0·\u00a0 "
)

type side uint8

const (
	bottom side = iota
	left
	right
	top
)

// A band is the strip along one edge of a sheet that holds the margin's text.
type band struct {
	side   side
	matrix canvas.Matrix // from a view in which the band is at the bottom
	view   style.Size
	x      style.Length
	width  style.Length
	foot   style.Length // from the paper's edge to the text
	lines  int
}

func (b band) depth() style.Length { return b.foot + style.Length(b.lines)*lineHeight }

// textBand returns the band with the most lines beside a grid, whose ink
// reaches overhang beyond it.
func textBand(view style.Size, grid style.Rect, overhang style.Length) (widest band) {
	const enough = 5 // lines; the bottom is the natural place if it has these
	paper, turned := margins(view, grid), view.Turned()
	var most style.Length
	for _, b := range [...]struct {
		band
		room, inset style.Length
	}{
		{band{side: bottom, matrix: canvas.Identity, view: view}, paper.Bottom, min(paper.Left, paper.Right)},
		{band{side: left, matrix: turnedRight(turned), view: turned}, paper.Left, min(paper.Top, paper.Bottom)},
		{band{side: right, matrix: turnedLeft(turned), view: turned}, paper.Right, min(paper.Top, paper.Bottom)},
		{band{side: top, matrix: canvas.Translate(0, paper.Top-view.H), view: view}, paper.Top, min(paper.Left, paper.Right)},
	} {
		room := b.room - overhang - unprintable
		b.lines = int(min(room/lineHeight, enough))
		if b.side == top {
			// Here the text's foot is toward the grid.
			b.foot = overhang
			b.lines = min(b.lines, 1)
		} else {
			// Whole crop marks and a little distance from the edge come before a third line.
			if spare := room - (markLength - shortestMark); spare >= 2*lineHeight {
				b.lines = int(min(spare/lineHeight, enough))
				room = spare
			}
			b.foot = unprintable + min(room-style.Length(b.lines)*lineHeight, style.MM(3))
		}
		if b.lines > 0 && (widest.lines == 0 || widest.lines < 2 && b.lines > widest.lines && b.room > most) {
			b.x = min(max(b.inset, unprintable+style.MM(1.5)), style.MM(12))
			b.width = b.view.W - 2*b.x
			widest, most = b.band, b.room
		}
	}
	return widest
}

// A slug is what the margin of one side of a sheet says.
type slug struct {
	*Margin
	number, count int
	flip          Duplex
	back          bool
	stamp         string
	owners        []string
}

// owners says whose the pieces are, counting them along the rows.
func owners(copies []Copy) (runs []string) {
	var names []string
	var starts []int
	n := 0
	for _, c := range copies {
		if c.Piece == nil {
			continue
		}
		if n++; n == 1 || c.Owner != names[len(names)-1] {
			names, starts = append(names, c.Owner), append(starts, n)
		}
	}
	if len(names) == 1 {
		return strings.FieldsFunc(names[0], func(r rune) bool { return r == '\n' })
	}
	for i, name := range names {
		first, last := starts[i], n
		if i+1 < len(starts) {
			last = starts[i+1] - 1
		}
		if name == "" {
			name = "loose"
		}
		if first == last {
			runs = append(runs, fmt.Sprintf("%d\u00a0%s", first, name))
		} else {
			runs = append(runs, fmt.Sprintf("%d\u2060–\u2060%d\u00a0%s", first, last, name))
		}
	}
	return runs
}

// draw sets the slug as fully as its band allows.
func (s slug) draw(view style.Size, grid style.Rect, overhang style.Length) canvas.List {
	b := textBand(view, grid, overhang)
	if s.Fonts == nil || b.lines == 0 {
		return nil
	}
	for brevity := range tersest + 1 {
		lines := s.set(b.width, brevity)
		if len(lines) > b.lines {
			continue
		}
		var items canvas.List
		const descent = 2 * style.Pt
		for i := range lines {
			items = lines[i].Draw(items, style.Point{X: b.x, Y: b.view.H - b.foot - descent - style.Length(len(lines)-1-i)*lineHeight})
		}
		return canvas.List{&canvas.Group{Matrix: b.matrix, Items: items}}
	}
	return nil
}

// A brevity is how much of a slug is given up for want of room.
type brevity int

const (
	inFull     brevity = iota
	smaller            // 7 pt, and a short caption to the bar
	noKit              // the item alone
	fewOwners          // the first and the last
	shortNames         // cut off
	tersest            // no bar
)

func (s slug) set(width style.Length, brevity brevity) []text.Line {
	size, caption := 8*style.Pt, "This bar is 50 mm:"
	if brevity >= smaller {
		size, caption = 7*style.Pt, "50 mm:"
	}
	regular, bold := s.styles(size)
	kit, item, owners := s.Kit, s.Item, s.owners
	if brevity >= noKit && item != "" || kit == item {
		kit = ""
	}
	if brevity >= fewOwners && len(owners) > 2 {
		owners = []string{owners[0] + " … " + owners[len(owners)-1]}
	}
	whose := strings.Join(owners, separator)
	if brevity >= shortNames {
		kit, item, whose = shortened(kit), shortened(item), shortened(whose)
	}

	var spans []text.Span
	add := func(words string, look *style.Text) {
		if words != "" && len(spans) > 0 {
			spans = append(spans, text.Span{Text: separator, Style: regular})
		}
		if words != "" {
			spans = append(spans, text.Span{Text: strings.ReplaceAll(words, "\n", " "), Style: look})
		}
	}
	add(kit, bold)
	add(item, regular)
	if s.back {
		add(fmt.Sprintf("Back of sheet %d", s.number), regular)
		return s.lines(spans, style.AlignLeft, width)
	}
	add(fmt.Sprintf("Sheet %d of %d", s.number, s.count), regular)
	add(s.flip.instruction(), regular)
	add(s.stamp, regular)
	ownLine := len(owners) > 1
	if !ownLine {
		add(whose, bold)
	}
	if brevity < tersest {
		spans = append(spans, text.Span{Text: " ", Style: regular},
			text.Span{Style: regular, Object: &text.Object{Width: style.MM(2), Fill: true}},
			text.Span{Text: "Print\u00a0at\u00a0100%.\u00a0", Style: bold},
			text.Span{Text: strings.ReplaceAll(caption, " ", "\u00a0") + "\u00a0\u00a0", Style: regular},
			text.Span{Style: regular, Object: &text.Object{Width: style.MM(barLength), Ascent: barHeight, Draw: drawBar}})
	}
	lines := s.lines(spans, style.AlignLeft, width)
	if ownLine {
		lines = append(s.lines([]text.Span{{Text: strings.ReplaceAll(whose, "\n", " "), Style: bold}}, style.AlignLeft, width), lines...)
	}
	return lines
}

func shortened(name string) string {
	const longest = 28
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return name
}

func (d Duplex) instruction() string {
	switch d {
	case LongEdge, Manual:
		return "Flip on long edge"
	case ShortEdge:
		return "Flip on short edge"
	case Fold:
		return "Fold, glue, then cut"
	}
	return ""
}

func (m *Margin) styles(size style.Length) (regular, bold *style.Text) {
	regular = &style.Text{Family: m.Family, Weight: 400, Size: size, Leading: size * 9 / 8, Color: style.Black, WordSpace: 120}
	heavier := *regular
	heavier.Weight = 700
	return regular, &heavier
}

// lines reports no problems: the titles and names have been set elsewhere, at a known place.
func (m *Margin) lines(spans []text.Span, align style.Align, width style.Length) []text.Line {
	options := text.Options{Language: m.Language, Align: align, Role: canvas.Decoration}
	return m.Fonts.Prepare(spans, options, new(diag.List)).Break(text.Measure{Width: width})
}

const (
	barLength = 50 // millimetres
	barHeight = 4500
)

// drawBar draws the scale by which a print at the wrong size is noticed.
func drawBar(items canvas.List, at style.Point, width style.Length) canvas.List {
	var filled canvas.Path
	for part := style.Length(0); part < 5; part += 2 {
		filled = append(filled, canvas.Rectangle(style.Rect{X: at.X + width*part/5, Y: at.Y - barHeight, W: width / 5, H: barHeight})...)
	}
	frame := style.Rect{X: at.X, Y: at.Y - barHeight, W: width, H: barHeight}.Inset(style.AllSides(markStroke.Width / 2))
	return append(items, &canvas.Shape{Path: filled, Fill: style.Black}, &canvas.Shape{Path: canvas.Rectangle(frame), Stroke: markStroke})
}
