package impose

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

var (
	a4, letter, poker = mm(210, 297), mm(215.9, 279.4), mm(63.5, 88.9)
	fonts             = text.NewLibrary(nil)
)

// The same cases in every run, unless the command line gives another seed.
func init() { flag.Set("rapid.seed", "1") }

func mm(w, h float64) style.Size { return style.Size{W: style.MM(w), H: style.MM(h)} }

func deck(n int, size style.Size, backs bool) (copies []Copy) {
	face := func(name string) *canvas.Form { return &canvas.Form{Size: size, Bleed: usualBleed, Source: name} }
	for i := range n {
		piece := &Piece{Front: face(fmt.Sprint("front ", i))}
		if backs {
			piece.Back = face(fmt.Sprint("back ", i))
		}
		copies = append(copies, Copy{Piece: piece})
	}
	return copies
}

func options(paper style.Size) Options {
	return Options{Paper: paper, Marks: true, Margin: Margin{Fonts: fonts, Family: "Alegreya Sans", Kit: "Harbour Lights", Item: "Moves"}}
}

func mustImpose(t *testing.T, copies []Copy, o Options) *Result {
	t.Helper()
	result, err := Sheets(copies, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// A seen is what a page shows, in the page's coordinates.
type seen struct {
	faces []face
	lines []style.Rect // crop marks
	words []style.Rect
	text  string
}

type face struct {
	form   *canvas.Form
	matrix canvas.Matrix
	inked  style.Rect
}

func (f face) trim() style.Rect {
	return f.matrix.Bounds(style.Rect{W: f.form.Size.W, H: f.form.Size.H})
}

func look(page *canvas.Page) (s seen) {
	var walk func(canvas.List, canvas.Matrix, style.Rect)
	walk = func(items canvas.List, m canvas.Matrix, clip style.Rect) {
		for _, item := range items {
			switch item := item.(type) {
			case *canvas.Group:
				inner, within := item.Matrix.Then(m), clip
				if item.Clip != nil {
					within = around(item.Clip.Transformed(inner))
				}
				walk(item.Items, inner, within)
			case *canvas.Use:
				s.faces = append(s.faces, face{item.Form, item.Matrix.Then(m), clip})
			case *canvas.Shape:
				if item.Stroke.Width == markStroke.Width && item.Stroke.Dash == nil && len(item.Path)%2 == 0 {
					for line := range slices.Chunk(item.Path.Transformed(m), 2) {
						s.lines = append(s.lines, around(line))
					}
				}
			case *canvas.Run:
				for _, w := range item.Words {
					width := item.Size * style.Length(w.Word.Width) / style.Length(item.Font.Info().UnitsPerEm)
					s.words = append(s.words, m.Bounds(style.Rect{X: item.At.X + style.Length(w.X), Y: item.At.Y - item.Size*7/10, W: width, H: item.Size * 9 / 10}))
					if s.text += w.Word.Text; w.SpaceAfter {
						s.text += " "
					}
				}
			}
		}
	}
	walk(page.Items, canvas.Identity, style.Rect{})
	s.text = strings.Join(strings.Fields(strings.ReplaceAll(s.text, "\u2060", "")), " ")
	return s
}

func around(path canvas.Path) style.Rect {
	low, high := path[0].To, path[0].To
	for _, s := range path {
		if s.Op != canvas.Close {
			low, high = style.Point{X: min(low.X, s.To.X), Y: min(low.Y, s.To.Y)}, style.Point{X: max(high.X, s.To.X), Y: max(high.Y, s.To.Y)}
		}
	}
	return style.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// overlap allows for lengths that were rounded.
func overlap(a, b style.Rect) bool {
	const slack = 60
	return a.X+slack < b.X+b.W && b.X+slack < a.X+a.W && a.Y+slack < b.Y+b.H && b.Y+slack < a.Y+a.H
}

func inside(r style.Rect, paper style.Size, edge style.Length) bool {
	m := margins(paper, r)
	return min(m.Left, m.Right, m.Top, m.Bottom) >= edge-60
}

func TestBacksMeetTheirFronts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length := func(name string, least, most float64) style.Length {
			return style.Length(rapid.Int64Range(int64(style.MM(least)), int64(style.MM(most))).Draw(t, name))
		}
		o := options(rapid.SampledFrom([]style.Size{a4, letter, a4.Turned(), letter.Turned(), mm(297, 420)}).Draw(t, "paper"))
		o.Duplex = rapid.SampledFrom([]Duplex{LongEdge, ShortEdge, Manual, Fold}).Draw(t, "duplex")
		o.Order = rapid.SampledFrom([]Order{Packed, ByHolder, Stack}).Draw(t, "order")
		o.Bleed = rapid.SampledFrom([]style.Length{0, 0, usualBleed}).Draw(t, "bleed")
		o.Gap = rapid.SampledFrom([]style.Length{0, 0, style.MM(1), style.MM(8)}).Draw(t, "gap")
		o.BackOffset = style.Point{X: length("right", -3, 3), Y: length("down", -3, 3)}
		size := style.Size{W: length("width", 15, 125), H: length("height", 15, 99)}
		if o.Duplex != Fold && rapid.IntRange(0, 4).Draw(t, "on labels") == 0 {
			o.Labels = rapid.SampledFrom(StockNames()).Draw(t, "labels")
			if size = stocks()[o.Labels].Size; rapid.Bool().Draw(t, "turned") {
				size = size.Turned()
			}
			o.StartAt = rapid.IntRange(1, 3).Draw(t, "start")
		}
		copies := deck(rapid.IntRange(1, 40).Draw(t, "count"), size, true)
		round, holders := rapid.Bool().Draw(t, "round"), rapid.IntRange(0, 5).Draw(t, "holders")
		for i := range copies {
			if i > 0 && rapid.IntRange(0, 3).Draw(t, "without back") == 0 {
				copies[i].Piece.Back = nil
			}
			if round {
				copies[i].Piece.Cut = canvas.Ellipse(style.Rect{W: size.W, H: size.H})
			}
			if holders > 0 {
				copies[i].Owner = fmt.Sprint("Holder ", i*holders/len(copies))
			}
		}
		result, err := Sheets(copies, o)
		if err != nil {
			t.Fatal(err)
		}

		pages := result.Document.Pages
		pageOf, faceOf := map[*canvas.Form]int{}, map[*canvas.Form]face{}
		for number, page := range pages {
			s := look(page)
			if !strings.Contains(strings.ToLower(s.text), "sheet") && o.Labels == "" {
				t.Fatalf("page %d has no margin line", number+1)
			}
			for i, f := range s.faces {
				if _, twice := pageOf[f.form]; twice {
					t.Fatalf("%s is printed twice", f.form.Source)
				}
				pageOf[f.form], faceOf[f.form] = number, f
				if strings.HasPrefix(f.form.Source, "front") && o.Labels == "" && !inside(f.trim(), page.Size, unprintable) {
					t.Fatalf("%s at %v cannot be printed", f.form.Source, f.trim())
				}
				others := slices.Concat(s.lines, s.words)
				for _, other := range s.faces[:i] {
					others = append(others, other.inked)
				}
				for _, other := range others {
					if overlap(f.inked, other) {
						t.Fatalf("%s at %v overlaps something at %v", f.form.Source, f.inked, other)
					}
				}
			}
			for _, word := range s.words {
				if slices.ContainsFunc(s.lines, func(mark style.Rect) bool { return overlap(mark, word) }) {
					t.Fatalf("a mark crosses the margin's text at %v", word)
				}
			}
		}
		if len(look(pages[len(pages)-1]).faces) == 0 {
			t.Fatal("the last page has no piece")
		}

		var folds []style.Point
		for _, c := range copies {
			front, printed := faceOf[c.Piece.Front]
			back, backed := faceOf[c.Piece.Back]
			if !printed || backed != (c.Piece.Back != nil) {
				t.Fatalf("%s or its back is missing", c.Piece.Front.Source)
			}
			if !backed {
				continue
			}
			behind := map[Duplex]int{LongEdge: 1, ShortEdge: 1, Manual: result.Sheets}[o.Duplex]
			if n := pageOf[front.form]; pageOf[back.form] != n+behind || behind == 1 && n%2 == 1 {
				t.Fatalf("%s is on page %d, and its back on page %d", front.form.Source, n+1, pageOf[back.form]+1)
			}
			// Turned over like a page, a piece's top left corner is its back's top right.
			for _, corner := range []style.Point{{}, {X: size.W}, {Y: size.H}} {
				f, b := front.matrix.Apply(corner), back.matrix.Apply(style.Point{X: size.W - corner.X, Y: corner.Y})
				if o.Duplex == Fold {
					if f.Y == b.Y {
						folds = append(folds, style.Point{X: f.X + b.X})
					} else {
						folds = append(folds, style.Point{X: f.X - b.X, Y: f.Y + b.Y})
					}
					continue
				}
				paper := pages[pageOf[back.form]].Size
				if (paper.H > paper.W) == (o.Duplex == ShortEdge) {
					f.Y = paper.H - f.Y
				} else {
					f.X = paper.W - f.X
				}
				if f.Add(o.BackOffset) != b {
					t.Fatalf("the back of %s has a corner at %v, want %v", front.form.Source, b, f.Add(o.BackOffset))
				}
			}
		}
		if folds = slices.Compact(folds); len(folds) > 1 || len(folds) == 1 && folds[0].X != 0 && folds[0].Y != 0 {
			t.Fatalf("no one fold brings the backs to their fronts: %v", folds)
		}
	})
}

func TestPiecesToASheet(t *testing.T) {
	for _, c := range []struct {
		name        string
		size, paper style.Size
		duplex      Duplex
		want        int
	}{
		{"poker on A4", poker, a4, LongEdge, 9},
		{"poker on Letter", poker, letter, LongEdge, 9},
		{"poker, folded", poker, letter, Fold, 4},
		{"tarot on A4", mm(69.85, 120.65), a4, LongEdge, 4},
		{"business cards", mm(85, 54), a4, LongEdge, 10},
		{"chits", mm(150, 58), a4, LongEdge, 4},
		{"mini on Letter", mm(44.45, 63.5), letter, LongEdge, 18},
		{"tents", mm(190, 128), a4, LongEdge, 2},
		{"half the paper", mm(148, 210), a4, LongEdge, 2},
		{"a quarter", mm(105, 148), a4, LongEdge, 4},
		{"the whole paper, turned", a4.Turned(), a4, LongEdge, 1},
	} {
		for _, owner := range []string{"", "Odile"} {
			o := options(c.paper)
			o.Duplex = c.duplex
			copies := deck(2*c.want, c.size, true)
			copies[0].Owner = owner
			result := mustImpose(t, copies, o)
			got := len(look(result.Document.Pages[0]).faces) * result.Sides / 2
			if got != c.want || result.Sheets != 2 || len(result.Document.Pages) != 2*result.Sides {
				t.Errorf("%s: %d to a sheet on %d sheets, want %d on 2", c.name, got, result.Sheets, c.want)
			}
		}
	}
}

func numbers(result *Result) (sheets []string) {
	for _, page := range result.Document.Pages {
		var names []string
		for _, f := range look(page).faces {
			names = append(names, strings.TrimPrefix(f.form.Source, "front "))
		}
		sheets = append(sheets, strings.Join(names, " "))
	}
	return sheets
}

func TestOrders(t *testing.T) {
	copies := deck(7, mm(150, 80), false)
	for i, owner := range []string{"Ann", "Ann", "Bo", "Bo", "Bo", "Bo", ""} {
		copies[i].Owner = owner
	}
	for order, want := range map[Order]string{Packed: "0 1 2|3 4 5|6", ByHolder: "0 1|2 3 4|5|6", Stack: "0 3 6|1 4|2 5"} {
		o := options(a4)
		o.Order = order
		if got := strings.Join(numbers(mustImpose(t, copies, o)), "|"); got != want {
			t.Errorf("%s: got %s, want %s", order, got, want)
		}
	}
}

func TestEachSizeHasItsOwnSheets(t *testing.T) {
	cards, badges := deck(2, poker, false), deck(3, mm(90, 55), false)
	got := numbers(mustImpose(t, []Copy{cards[0], badges[2], cards[1]}, options(a4)))
	if !slices.Equal(got, []string{"0 1", "2"}) {
		t.Errorf("got %q", got)
	}
}

func TestMarginLine(t *testing.T) {
	for _, paper := range []style.Size{a4, letter} {
		copies := deck(10, poker, true)
		for i := range 8 {
			copies[i].Owner = []string{"Odile Farthing", "Åsa"}[i/7]
		}
		pages := mustImpose(t, copies, options(paper)).Document.Pages
		for _, want := range []string{"Harbour Lights · Moves · Sheet 1 of 2 · Flip on long edge", "1–7 Odile Farthing · 8 Åsa · 9 loose", "50 mm"} {
			if got := look(pages[0]).text; !strings.Contains(got, want) {
				t.Errorf("the margin says %q, without %q", got, want)
			}
		}
		if got := look(pages[3]).text; !strings.Contains(got, "Back of sheet 2") {
			t.Errorf("the last margin says %q", got)
		}
	}
}

func TestMarginNamesEveryOwner(t *testing.T) {
	copies := deck(200, mm(25, 25), false)
	for i := range copies {
		copies[i].Owner = fmt.Sprintf("Odile Farthing-%d.", i/3)
	}
	var said string
	for _, page := range mustImpose(t, copies, options(a4)).Document.Pages {
		said += look(page).text
	}
	for i := range 200 / 3 {
		if !strings.Contains(said, fmt.Sprintf("-%d.", i)) {
			t.Fatalf("owner %d is not named in %q", i, said)
		}
	}
}

func TestStampFollowsItsOwnSheet(t *testing.T) {
	stamp := func(copies []Copy, sheet int) string {
		o := options(a4)
		o.Margin.Stamp = true
		return strings.Split(look(mustImpose(t, copies, o).Document.Pages[sheet]).text, " · ")[3][:4]
	}
	edited := deck(30, poker, false)
	edited[10].Piece.Front.Source = "changed"
	if before := deck(18, poker, false); stamp(before, 0) != stamp(edited, 0) || stamp(before, 1) == stamp(edited, 1) {
		t.Errorf("stamps went from %s %s to %s %s", stamp(before, 0), stamp(before, 1), stamp(edited, 0), stamp(edited, 1))
	}
}

func TestLabelsAndGrids(t *testing.T) {
	o := options(letter)
	o.Labels, o.StartAt = "Avery l7160", 20
	result := mustImpose(t, deck(3, mm(63.5, 38.1), false), o)
	first := look(result.Document.Pages[0])
	if at := first.faces[0].trim(); result.Paper != a4 || at.X.String() != "73.2 mm" || at.Y.String() != "243.8 mm" || len(first.lines) > 0 {
		t.Errorf("label 20 is at %v, %v, with %d marks", at.X, at.Y, len(first.lines))
	}
	if f := first.faces[0]; f.inked.Y != f.trim().Y {
		t.Errorf("colour runs %v onto the label above", f.trim().Y-f.inked.Y)
	}
	if got := numbers(result); !slices.Equal(got, []string{"0 1", "2"}) {
		t.Errorf("got %q", got)
	}

	o = options(a4)
	o.Grid = Grid{2, 2, &style.Point{X: style.MM(10), Y: style.MM(20)}, style.Point{X: style.MM(70), Y: style.MM(100)}}
	faces := look(mustImpose(t, deck(5, poker, false), o).Document.Pages[0]).faces
	if at := faces[3].trim(); len(faces) != 4 || at.X.String() != "80 mm" || at.Y.String() != "120 mm" {
		t.Errorf("the last of %d is at %v, %v", len(faces), at.X, at.Y)
	}
}

func TestMistakes(t *testing.T) {
	for want, change := range map[string]func(*Options){
		"no label stock called":          func(o *Options) { o.Labels = "5396" },
		"does not fit on the labels":     func(o *Options) { o.Labels = "5160" },
		"cannot be folded":               func(o *Options) { o.Labels, o.Duplex = "5392", Fold },
		"has a grid of its own":          func(o *Options) { o.Labels, o.Grid.Rows = "5392", 2 },
		"a sheet holds only 9":           func(o *Options) { o.StartAt = 10 },
		"would overlap":                  func(o *Options) { o.Grid.Pitch = style.Point{X: style.MM(60), Y: style.MM(90)} },
		"this grid of pieces":            func(o *Options) { o.Grid.Columns, o.Grid.Rows = 4, 4 },
		"do not fit side by side":        func(o *Options) { o.Paper, o.Duplex = mm(74, 105), Fold },
		"does not fit on paper of 60 mm": func(o *Options) { o.Paper = mm(60, 60) },
	} {
		o := options(a4)
		change(&o)
		if _, err := Sheets(deck(1, poker, true), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestProofStartsWithTheFullest(t *testing.T) {
	var pieces []*Piece
	for i, c := range deck(12, poker, true) {
		c.Piece.Name, c.Piece.Fullness, c.Piece.Back.Source = fmt.Sprint("card", i), 10*i, "shared"
		pieces = append(pieces, c.Piece, c.Piece)
	}
	doc := Proof(pieces, a4, options(a4).Margin)
	if got := strings.Join(numbers(&Result{Document: doc}), " "); got != "11 shared 10 9 8 7 6 5 4 3 2 1 0" {
		t.Errorf("got %s", got)
	}
	if got := look(doc.Pages[0]).text; !strings.Contains(got, "card11 · text shrunk") || !strings.Contains(got, "card9 · 90% full") {
		t.Errorf("the captions are %q", got)
	}
}

func TestCalibrationUndoesDrift(t *testing.T) {
	drift := style.Point{X: style.MM(3), Y: style.MM(-2)}
	for duplex, over := range map[Duplex]canvas.Matrix{LongEdge: mirrorX(a4.W), ShortEdge: mirrorY(a4.H)} {
		pages := Calibration(a4, duplex, style.Point{X: style.MM(1)}, options(a4).Margin).Pages
		front, back := pages[0].Items[0].(*canvas.Shape).Path.Transformed(over), look(pages[1])
		labels := strings.Fields(labelsOf(pages[1]))
		var read []string
		for i, tooth := range back.lines {
			tooth.X, tooth.Y = tooth.X+drift.X, tooth.Y+drift.Y
			for behind := range slices.Chunk(front, 2) {
				if overlap(tooth, around(behind).Inset(style.AllSides(-100))) {
					read = append(read, labels[i])
				}
			}
		}
		if !slices.Equal(read, []string{"-3", "+2"}) {
			t.Errorf("%s: the sheet reads %q", duplex, read)
		}
	}
}

func labelsOf(page *canvas.Page) (labels string) {
	for _, item := range page.Items {
		labels += " " + look(&canvas.Page{Items: canvas.List{item}}).text
	}
	return labels
}
