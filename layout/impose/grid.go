package impose

import (
	"cmp"
	"slices"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

var (
	// unprintable is the edge of the paper that home printers leave white.
	unprintable = style.MM(4.5)
	// shapeBleed suffices for scissors or a punch, which follow a printed outline.
	shapeBleed = style.MM(1.5)
	// usualBleed is what print shops ask for.
	usualBleed = style.MM(3)
	// gutter lies between fronts and backs on a sheet that is folded.
	gutter = style.MM(6)
	// tolerance lets A5 count as half of A4, and 63 mm as two and a half inches.
	tolerance = style.MM(1.1)
	// Pieces this large have wide borders, and may share the whole paper between them.
	poster = style.MM(100)
)

// A layout is the grid of one size of piece.
type layout struct {
	paper         style.Size
	view          style.Size // the paper, turned so that the grid is upright
	size          style.Size // of a cell
	columns, rows int
	origin, pitch style.Point
	seat          canvas.Matrix // puts a piece in a cell at the origin
	bleed         style.Length  // between cells
	marks         bool
	readyCut      bool
	fold          fold
	shortEdge     bool
}

// A fold says where the backs are on a sheet that is folded.
type fold uint8

const (
	unfolded fold = iota
	backsRight
	backsBelow
)

func (l *layout) cells() int { return l.columns * l.rows }

func (l *layout) cell(i int) style.Rect {
	return style.Rect{
		X: l.origin.X + style.Length(i%l.columns)*l.pitch.X, W: l.size.W,
		Y: l.origin.Y + style.Length(i/l.columns)*l.pitch.Y, H: l.size.H,
	}
}

func (l *layout) fronts() style.Rect { return union(l.cell(0), l.cell(l.cells()-1)) }

// extent returns all that the cells take of the front of a sheet.
func (l *layout) extent() style.Rect {
	if l.fold == unfolded {
		return l.fronts()
	}
	return union(l.fronts(), l.mirror().Bounds(l.fronts()))
}

// plan returns the grid for copies of one size.
func plan(copies []Copy, o *Options) (*layout, error) {
	size := copies[0].Piece.Front.Size
	folded := o.Duplex == Fold && slices.ContainsFunc(copies, hasBack)
	if o.Labels != "" {
		return planLabels(size, folded, o)
	}
	gap := max(o.Gap, 2*o.Bleed)
	if gap == 0 && slices.ContainsFunc(copies, func(c Copy) bool { return c.Piece.Cut != nil }) {
		gap = 2 * shapeBleed
	}
	pitch := style.Point{X: cmp.Or(o.Grid.Pitch.X, size.W+gap), Y: cmp.Or(o.Grid.Pitch.Y, size.H+gap)}
	if pitch.X < size.W || pitch.Y < size.H {
		return nil, diag.Errorf(o.at("grid-pitch"), "pieces of %s would overlap at a pitch of %s",
			measurements(size), measurements(style.Size{W: pitch.X, H: pitch.Y})).
			Hintf("the pitch is a piece's size plus the gap to the next")
	}
	base := layout{
		paper: o.Paper, size: size, pitch: pitch, seat: canvas.Identity, marks: o.Marks, shortEdge: o.Duplex == ShortEdge,
		bleed: min(cmp.Or(o.Bleed, usualBleed), (pitch.X-size.W)/2, (pitch.Y-size.H)/2),
	}
	tries := base.variants(folded, o.Grid.Origin == nil)

	comfortable := best(tries, func(l *layout) bool {
		return l.fit(o.Grid, unprintable) && l.leaveMargin(o.Grid, linesWanted(l.fill(copies, o.Order, 0)))
	})
	edgeToEdge := best(tries, func(l *layout) bool { return l.fit(o.Grid, 0) })
	switch {
	case edgeToEdge == nil:
		return nil, tooLarge(size, folded, o)
	case edgeToEdge.sharesPaper():
		return edgeToEdge, nil
	}
	return cmp.Or(comfortable, best(tries, func(l *layout) bool { return l.fit(o.Grid, unprintable) }), edgeToEdge), nil
}

// variants returns the ways in which the paper may be held and folded.
func (l layout) variants(folded, mayTurn bool) (all []layout) {
	views, folds := []style.Size{l.paper}, []fold{unfolded}
	if mayTurn {
		views = append(views, l.paper.Turned())
	}
	if folded {
		folds = []fold{backsRight, backsBelow}
	}
	for _, l.view = range views {
		for _, l.fold = range folds {
			all = append(all, l)
		}
	}
	return all
}

// best returns the first of the fullest layouts that can be arranged, or nil.
func best(tries []layout, arrange func(*layout) bool) (fullest *layout) {
	for _, l := range tries {
		if arrange(&l) && (fullest == nil || l.cells() > fullest.cells()) {
			fullest = &l
		}
	}
	return fullest
}

// fit works out what is not given of a grid, and reports whether it keeps clear of the edges.
func (l *layout) fit(given Grid, edge style.Length) bool {
	l.origin = style.Point{X: edge, Y: edge}
	if given.Origin != nil {
		l.origin = *given.Origin
	}
	room := style.Size{W: l.view.W - l.origin.X - edge, H: l.view.H - l.origin.Y - edge}
	switch l.fold {
	case backsRight:
		room.W = (room.W - gutter) / 2
	case backsBelow:
		room.H = (room.H - gutter) / 2
	}
	// Sizes given in inches and in millimetres are rounded differently.
	const rounding = 50
	room.W, room.H = room.W+rounding, room.H+rounding
	if !fitsIn(l.size, room) || min(l.origin.X, l.origin.Y) < 0 {
		return false
	}
	columns, rows := int((room.W-l.size.W)/l.pitch.X)+1, int((room.H-l.size.H)/l.pitch.Y)+1
	l.columns, l.rows = cmp.Or(given.Columns, columns), cmp.Or(given.Rows, rows)
	if given.Origin == nil {
		l.centre()
	}
	return l.columns <= columns && l.rows <= rows
}

func (l *layout) centre() {
	extent := l.extent()
	l.origin = style.Point{X: (l.view.W - extent.W) / 2, Y: (l.view.H - extent.H) / 2}
}

// sharesPaper reports whether large pieces are the paper's halves, quarters or the like.
func (l *layout) sharesPaper() bool {
	extent := l.extent()
	return min(l.size.W, l.size.H) >= poster && l.view.W-extent.W <= 2*tolerance && l.view.H-extent.H <= 2*tolerance
}

// leaveMargin makes room for the margin's text below the grid or at its left,
// giving up as few pieces as it can.
func (l *layout) leaveMargin(given Grid, lines int) bool {
	if given.Origin != nil {
		return true
	}
	wanted := unprintable + style.Length(lines)*lineHeight + l.overhang()
	for l.cells() > 0 {
		l.centre()
		// The grid stands a little away from the text, as a page's type area does.
		shift := func(margin style.Length) style.Length {
			return min(max(wanted-margin, min(style.MM(3), margin-unprintable-style.MM(4))), margin-unprintable)
		}
		switch x, y := l.origin.X, l.origin.Y; {
		case 2*y >= wanted+unprintable+shortestMark || 2*y >= wanted+unprintable && y >= x:
			l.origin.Y -= max(shift(y), 0)
			return true
		case 2*x >= wanted+unprintable:
			l.origin.X += max(shift(x), 0)
			return true
		case given.Rows > 0:
			return false
		case l.columns <= l.rows:
			l.rows--
		default:
			l.columns--
		}
	}
	return false
}

func measurements(size style.Size) string { return size.W.String() + " × " + size.H.String() }

func tooLarge(size style.Size, folded bool, o *Options) error {
	paper := measurements(o.Paper)
	switch {
	case o.Grid.Columns > 0 || o.Grid.Origin != nil:
		return diag.Errorf(o.at("grid", "grid-origin"), "this grid of pieces of %s does not fit on paper of %s", measurements(size), paper).
			Hintf("use fewer columns or rows, or leave the grid out to get as many as fit")
	case folded:
		return diag.Errorf(o.at("duplex", "size"), "a front and a back of %s do not fit side by side on paper of %s", measurements(size), paper).
			Hintf("choose larger paper, or duplex: manual")
	}
	return diag.Errorf(o.at("size", "paper"), "a piece of %s does not fit on paper of %s", measurements(size), paper).
		Hintf("choose a smaller size or larger paper")
}
