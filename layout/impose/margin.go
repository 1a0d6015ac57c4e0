package impose

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

const (
	lineHeight = 9 * style.Pt
	separator  = "\u00a0· "
)

type side uint8

const (
	bottom side = iota
	left
	right
	top
)

// A band is the strip along one edge of a sheet that can hold the margin's text.
type band struct {
	side   side
	matrix canvas.Matrix // from a view in which the band is at the bottom
	view   style.Size
	inset  style.Length // of the text from both ends
	room   style.Length // for text, between the grid's ink and the unprintable edge
}

// bands returns the margins round a grid whose ink reaches overhang beyond it, the best first.
func bands(view style.Size, grid style.Rect, overhang style.Length) []band {
	paper, turned := margins(view, grid), view.Turned()
	inset := func(a, b style.Length) style.Length {
		return min(max(min(a, b), unprintable+style.MM(1.5)), style.MM(12))
	}
	across, along, taken := inset(paper.Left, paper.Right), inset(paper.Top, paper.Bottom), overhang+unprintable
	return slices.DeleteFunc([]band{
		{bottom, canvas.Identity, view, across, paper.Bottom - taken},
		{left, canvas.TurnRight(turned), turned, along, paper.Left - taken},
		{right, canvas.TurnLeft(turned), turned, along, paper.Right - taken},
		{top, mirrorX(view.W).Then(mirrorY(view.H)), view, across, paper.Top - taken},
	}, func(b band) bool { return b.room < lineHeight })
}

// A caption is a slug as it was set.
type caption struct {
	items canvas.List
	side  side
	depth style.Length // from the paper's edge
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
		n++
		if n == 1 || c.Owner != names[len(names)-1] {
			names = append(names, c.Owner)
			starts = append(starts, n)
		}
	}
	if len(names) == 1 {
		return slices.DeleteFunc(names, func(name string) bool { return name == "" })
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

// draw sets the slug as fully as a margin allows.
func (s slug) draw(view style.Size, grid style.Rect, overhang style.Length) caption {
	if s.Fonts == nil {
		return caption{}
	}
	for _, tries := range [][]brevity{{inFull, smaller}, {noKit}, {fewOwners}, {shortNames}, {tersest}} {
		for _, b := range bands(view, grid, overhang) {
			for _, brevity := range tries {
				if lines := s.set(b.view.W-2*b.inset, brevity); style.Length(len(lines))*lineHeight <= b.room {
					return b.draw(lines)
				}
			}
		}
	}
	return caption{}
}

func (b band) draw(lines []text.Line) caption {
	const descent = 2 * style.Pt
	height := style.Length(len(lines)) * lineHeight
	// Spare room goes first to the crop marks, then between the text and the edge.
	foot := unprintable + min(max(b.room-height-markLength, 0), style.MM(4))
	var items canvas.List
	for i := range lines {
		items = lines[i].Draw(items, style.Point{X: b.inset, Y: b.view.H - foot - descent - style.Length(len(lines)-1-i)*lineHeight})
	}
	return caption{canvas.List{&canvas.Group{Matrix: b.matrix, Items: items}}, b.side, foot + height}
}

// linesWanted estimates the lines of text that the fullest margin needs.
func linesWanted(sheets []sheet) int {
	const (
		letterWidth = 3500 // an ample average at 7 pt
		mostLines   = 8    // beyond these, pieces matter more than names
	)
	lines := 1
	for _, s := range sheets {
		if runs := owners(s.copies); len(runs) > 0 {
			letters := utf8.RuneCountInString(strings.Join(runs, " · "))
			lines = max(lines, 2+int(style.Length(letters)*letterWidth/max(min(s.view.W, s.view.H)-style.MM(24), style.Inch)))
		}
	}
	return min(lines, mostLines)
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
	size, legend := 8*style.Pt, "This bar is 50 mm:"
	if brevity >= smaller {
		size, legend = 7*style.Pt, "50 mm:"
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
			text.Span{Text: strings.ReplaceAll(legend, " ", "\u00a0") + "\u00a0\u00a0", Style: regular},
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
	regular = &style.Text{Family: m.Family, Weight: 400, Size: size, Leading: size * 9 / 8, Color: style.Black, WordSpace: 140}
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
