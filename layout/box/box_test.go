package box_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/diag"
	"kitpress/internal/testenv"
	"kitpress/layout/box"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

func init() { flag.Set("rapid.seed", "1") }

const pt = style.Pt

var fonts = text.NewLibrary(nil)

func points(n int) box.Distance { return box.Distance{Length: style.Length(n) * pt, Given: true} }

func holding(look box.Look, children ...*box.Box) *box.Box {
	return &box.Box{Look: &look, Children: children}
}

func painted(look box.Look) *box.Box {
	look.Fill = style.Black
	return holding(look)
}

func words(look box.Look, typed string) *box.Box {
	base := &style.Block{Text: style.Text{Family: "Alegreya", Weight: 400, Size: 12 * pt, Leading: 14 * pt, Color: style.Black}}
	env := flow.Env{Fonts: fonts, Sheet: &style.Sheet{Language: "en", Blocks: map[string]*style.Block{"body": base}}}
	return &box.Box{Look: &look, Text: &box.Text{
		Type:   &box.Type{Env: env, Base: base, MinSize: 7 * pt, Name: "text"},
		Blocks: []doc.Block{&doc.Paragraph{Spans: []doc.Span{{Text: typed}}}},
	}}
}

// piece draws a box on a square of 100 pt, which bleeds by 9 pt.
func piece(b *box.Box) (*box.Piece, string) {
	var problems diag.List
	blank := box.NewBlank(style.Size{W: 100 * pt, H: 100 * pt}, box.Rectangle, 9*pt, 0)
	made := blank.Piece(box.Subject{What: "it", Problems: &problems}.Face(&blank, b), box.Face{})
	var told string
	for _, problem := range problems.All() {
		told += problem.Message + "\n"
	}
	return made, told
}

// fills returns the rectangles that are painted, in order.
func fills(made *box.Piece) (all []style.Rect) {
	for _, item := range made.Front.Items {
		if shape, ok := item.(*canvas.Shape); ok {
			from, to := shape.Path[0].To, shape.Path[2].To
			all = append(all, style.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y})
		}
	}
	return all
}

var inset = box.Edges{Top: points(10), Right: points(10), Bottom: points(10), Left: points(10)}

func TestArrangements(t *testing.T) {
	for name, c := range map[string]struct {
		tree *box.Box
		want [][4]style.Length
	}{
		"a row shares spare width": {
			holding(box.Look{Arrange: box.Row, Padding: inset, ColumnGap: points(5)}, painted(box.Look{Width: points(10)}), painted(box.Look{Grow: 1}), painted(box.Look{Grow: 2})),
			[][4]style.Length{{10, 10, 10, 80}, {25, 10, 20, 80}, {50, 10, 40, 80}},
		},
		"a column aligns what is left": {
			holding(box.Look{Arrange: box.Column, Padding: inset, Align: box.Center, VAlign: box.End}, painted(box.Look{Width: points(20), Height: points(10)}), painted(box.Look{Height: points(30)})),
			[][4]style.Length{{40, 50, 20, 10}, {10, 60, 80, 30}},
		},
		"a least height gives way": {
			holding(box.Look{Arrange: box.Column, Padding: inset}, painted(box.Look{Height: points(60), MinHeight: points(10)}), painted(box.Look{Height: points(50)})),
			[][4]style.Length{{10, 10, 80, 30}, {10, 40, 80, 50}},
		},
		"a grid has equal cells": {
			holding(box.Look{Arrange: box.Grid, Columns: 2, Padding: inset, RowGap: points(10), ColumnGap: points(20)}, painted(box.Look{}), painted(box.Look{}), painted(box.Look{})),
			[][4]style.Length{{10, 10, 30, 35}, {60, 10, 30, 35}, {10, 55, 30, 35}},
		},
		"layers centre and keep their aspect": {
			holding(box.Look{Padding: inset}, painted(box.Look{Aspect: 2 * canvas.One})),
			[][4]style.Length{{10, 30, 80, 40}},
		},
		"a pinned box takes no room and ignores padding": {
			holding(box.Look{Arrange: box.Column, Padding: inset}, painted(box.Look{Pin: box.Edges{Right: points(2), Bottom: points(3)}, Width: points(8), Height: points(7)}), painted(box.Look{Grow: 1})),
			[][4]style.Length{{90, 90, 8, 7}, {10, 10, 80, 80}},
		},
		"only the sides at the cut bleed": {
			holding(box.Look{Arrange: box.Column}, painted(box.Look{Height: points(20)})),
			[][4]style.Length{{-9, -9, 118, 29}},
		},
	} {
		var want []style.Rect
		for _, r := range c.want {
			want = append(want, style.Rect{X: r[0] * pt, Y: r[1] * pt, W: r[2] * pt, H: r[3] * pt})
		}
		if made, told := piece(c.tree); told != "" || !slices.Equal(fills(made), want) {
			t.Errorf("%s: got %v %s, want %v", name, fills(made), told, want)
		}
	}
}

func TestBoxesFitOrAreReported(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gap := rapid.IntRange(0, 5).Draw(t, "gap")
		column, least := holding(box.Look{Arrange: box.Column, Padding: inset, RowGap: points(gap)}), -gap
		for range rapid.IntRange(1, 12).Draw(t, "boxes") {
			height := rapid.IntRange(1, 30).Draw(t, "height")
			smallest := rapid.IntRange(1, height).Draw(t, "least")
			column.Children = append(column.Children, painted(box.Look{Height: points(height), MinHeight: points(smallest), Grow: rapid.Int64Range(0, 2).Draw(t, "grow")}))
			least += smallest + gap
		}
		made, told := piece(column)
		if (told != "") != (least > 80) {
			t.Fatalf("boxes that need %d pt of 80 give %q", least, told)
		}
		top := 10 * pt
		for i, r := range fills(made) {
			if told == "" && (r.Y < top || r.Y+r.H > 90*pt || r.H < column.Children[i].MinHeight.Length) {
				t.Fatalf("box %d is at %v, under one that ends at %v", i, r, top)
			}
			top = r.Y + r.H
		}
	})
}

func TestTextShrinksStepByStepToItsFloor(t *testing.T) {
	size, tightness := 12*pt, 0
	for n := 1; ; n++ {
		made, told := piece(words(box.Look{Padding: inset}, strings.Repeat("some words ", n)))
		set := testenv.Words(made.Front.Items)
		if told != "" {
			if !strings.Contains(told, "does not fit: even at 7 pt") || size > 7*pt+pt/2 || tightness <= box.Full {
				t.Errorf("after %g pt and a tightness of %d: %s", size.Points(), tightness, told)
			}
			return
		}
		testenv.Legible(t, n, set, style.Rect{X: 10 * pt, Y: 10 * pt, W: 80 * pt, H: 80 * pt})
		if len(set) != 2*n || set[0].Size > size || set[0].Size < 7*pt || made.Tightness < tightness {
			t.Fatalf("%d words of %d, at %g pt after %g pt", len(set), 2*n, set[0].Size.Points(), size.Points())
		}
		size, tightness = set[0].Size, made.Tightness
	}
}

func TestAPictureRunsOnIntoTheBleedOrIsMirroredThere(t *testing.T) {
	// Twice as wide as the piece, with a mark in its top edge.
	mark := &canvas.Shape{Path: canvas.Rectangle(style.Rect{X: 45 * pt, W: 10 * pt, H: 4 * pt}), Fill: style.Black}
	picture := holding(box.Look{Fit: box.Cover})
	picture.Picture = &canvas.Form{Size: style.Size{W: 200 * pt, H: 100 * pt}, Items: canvas.List{mark}}
	made, told := piece(picture)
	var got []style.Rect
	for item, m := range made.Front.Items.All(nil) {
		if item == mark {
			got = append(got, m.Bounds(style.Rect{X: 45 * pt, W: 10 * pt, H: 4 * pt}))
		}
	}
	at := func(y style.Length) style.Rect { return style.Rect{X: -5 * pt, Y: y, W: 10 * pt, H: 4 * pt} }
	if want := []style.Rect{at(-4*pt + pt/2), at(196*pt - pt/2), at(0)}; !slices.Equal(got, want) || told != "" {
		t.Errorf("the mark is at %v, want %v %s", got, want, told)
	}
}

func TestPictureGivesWayBeforeText(t *testing.T) {
	picture := painted(box.Look{Height: points(60), MinHeight: points(10)})
	made, told := piece(holding(box.Look{Arrange: box.Column, Padding: inset}, picture, words(box.Look{Grow: 1}, strings.Repeat("some words ", 3))))
	if height, size := fills(made)[0].H, testenv.Words(made.Front.Items)[0].Size; told != "" || height >= 60*pt || size != 12*pt {
		t.Errorf("the picture is %v high and the text %g pt %s", height, size.Points(), told)
	}
}

func TestGridRowsGiveWhatTheyCanSpare(t *testing.T) {
	fixed := words(box.Look{}, "one")
	fixed.Text.MinSize = 12 * pt
	if _, told := piece(holding(box.Look{Arrange: box.Grid, Padding: inset}, fixed, words(box.Look{}, strings.Repeat("some words ", 10)))); told != "" {
		t.Error(told)
	}
}

func TestOneLongWordIsRefused(t *testing.T) {
	if _, told := piece(words(box.Look{Padding: inset}, strings.Repeat("m", 30))); !strings.Contains(told, "has a word that is wider") {
		t.Errorf("got %q", told)
	}
}
