package template_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/png"
	"kitpress/internal/template"
	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

const sentence = "Swing high and hard. It beats a Parry and stops a Charge, but a quick point gets in first. "

var themes = template.BuiltInNames(template.Theme)

func draw(t testing.TB, face *canvas.Form, dpi float64, bleed style.Length) *image.RGBA {
	t.Helper()
	pixels, err := new(png.Painter).Page(png.PageOf(face), dpi, bleed)
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

func checkLegible(t *testing.T, r result) {
	t.Helper()
	for i, piece := range r.pieces {
		for _, face := range []*canvas.Form{piece.Front, piece.Back} {
			if face != nil {
				words := testenv.Words(face.Items)
				testenv.Legible(t, i+1, words, style.Rect{W: face.Size.W, H: face.Size.H})
				for _, word := range words {
					if word.Size < 7*style.Pt {
						t.Errorf("%q on piece %d is %g pt", word.Text, i+1, word.Size.Points())
					}
				}
			}
		}
	}
}

func TestEveryPieceWithOnlyATitle(t *testing.T) {
	forms := []string{
		"", "orientation: portrait", "orientation: landscape", "size: mini-us", "size: tarot", "size: business", "size: a5",
		"size: 30x120mm", "size: 120x30mm", "size: 60mm\nshape: round", "size: 60mm\nshape: hexagon", "size: 60mm\nshape: square",
		"large-print: true", "ink: low",
	}
	for _, theme := range themes {
		kit := files{"kit.yaml": "waive: {not-large-print: counters are small}\ntheme: " + theme}
		for _, name := range template.BuiltInNames(template.Piece) {
			for i, form := range forms {
				kit[fmt.Sprintf("%s-%s-%d.md", theme, name, i)] = item("template: "+name+"\ntitle: Gold\n"+form, "")
				kit[fmt.Sprintf("%s-%s-%d-icon.md", theme, name, i)] = item("template: "+name+"\ntitle: Gold\nicon: crown\n"+form, "")
			}
		}
		r := sound(t, kit)
		checkLegible(t, r)
		if len(r.pieces) != len(kit)-1 {
			t.Fatalf("%d pieces from %d items", len(r.pieces), len(kit)-1)
		}
		for i, piece := range r.pieces {
			if text := textOf(piece.Front); !strings.HasPrefix(text, "Gold") {
				t.Errorf("%s reads %q", r.Runs[i].Item.Name, text)
			}
		}
	}
}

func TestPicturesOnPieces(t *testing.T) {
	const magenta = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="#f0f"/></svg>`
	shows := func(face *canvas.Form) bool {
		return face != nil && bytes.Contains(draw(t, face, 30, 0).Pix, bytes.Repeat([]byte{255, 0, 255, 255}, 2))
	}
	kit := files{"kit.yaml": "title: Pictures", "images/face.svg": magenta}
	for _, name := range []string{"card", "badge", "sign", "tent"} {
		for i, form := range []string{"orientation: portrait", "orientation: landscape", "size: 90mm\nshape: round"} {
			front := "template: " + name + "\ntitle: Ann\nicon: crown\nimage: images/face.svg\nback: images/face.svg\n"
			kit[fmt.Sprintf("%s-%d.md", name, i)] = item(front+form, "")
		}
	}
	r := sound(t, kit)
	checkLegible(t, r)
	for i, piece := range r.pieces {
		if !shows(piece.Front) || !shows(piece.Back) {
			t.Errorf("%s lacks its picture on one side", r.Runs[i].Item.Name)
		}
	}
}

func TestEveryPiecePrintsAllItsSlots(t *testing.T) {
	slots := map[string][]string{
		"card":    {"title", "subtitle", "corner", "footer", "code", "back", "back-subtitle"},
		"badge":   {"title", "subtitle", "value", "footer", "corner", "back"},
		"chit":    {"title", "subtitle", "serial", "stub", "stub-title", "seal", "footer", "back"},
		"counter": {"title", "value", "label", "back", "back-label"},
		"label":   {"title", "subtitle", "footer", "back"},
		"sign":    {"title", "subtitle", "label", "footer", "back"},
		"tent":    {"title", "subtitle", "label", "footer", "back"},
	}
	for _, theme := range themes {
		for name, slots := range slots {
			kit, want := files{"kit.yaml": "theme: " + theme}, []string{}
			front, body := "template: "+name, ""
			for i, slot := range slots {
				front, want = front+fmt.Sprintf("\n%s: W%d", slot, i), append(want, fmt.Sprint("W", i))
			}
			if name != "counter" {
				body, want = "Text", append(want, "Text")
			}
			for i, form := range []string{"orientation: portrait", "orientation: landscape", "size: 70mm", "size: 90mm\nshape: round", "size: 90mm\nshape: hexagon", "ink: low"} {
				kit[fmt.Sprintf("%s-%s-%d.md", theme, name, i)] = item(front+"\n"+form, body)
				kit[fmt.Sprintf("%s-%s-%d-icon.md", theme, name, i)] = item(front+"\nicon: crown\n"+form, body)
			}
			r := lay(t, kit)
			if r.problems != "" {
				t.Error(r.problems)
				continue
			}
			checkLegible(t, r)
			for i, piece := range r.pieces {
				text := textOf(piece.Front)
				if piece.Back != nil {
					text += " " + textOf(piece.Back)
				}
				for _, word := range want {
					if !strings.Contains(text, word) {
						t.Errorf("%s lacks %s: %q", r.Runs[i].Item.Name, word, text)
					}
				}
			}
		}
	}
}

func TestPiecesHoldThreeTimesTheText(t *testing.T) {
	const heading = "\ntitle: The Most Worshipful Company of Cutlers\nsubtitle: Keepers of the quota and the keys\nicon: crown\nfooter: Axes, clubs and swords"
	for _, theme := range themes {
		kit := files{"kit.yaml": "theme: " + theme}
		for name, sentences := range map[string]int{"card": 3, "chit": 3, "sign": 3, "badge": 0, "label": 0, "tent": 0} {
			kit[theme+"-"+name+".md"] = item("template: "+name+heading, strings.Repeat(sentence, sentences))
		}
		kit["counter.md"] = item("template: counter\ntitle: Blessed by the River\nicon: crown", "")
		checkLegible(t, sound(t, kit))
	}
}

func TestTextIsPrintedInFullOrRefused(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[a-z]{1,14}`), 1, 150).Draw(rt, "words")
		front := fmt.Sprintf("template: %s\ntheme: %s\nsize: %dx%dmm\nshape: %s\ntitle: T",
			rapid.SampledFrom([]string{"card", "badge", "chit", "label", "sign"}).Draw(rt, "template"), rapid.SampledFrom(themes).Draw(rt, "theme"),
			rapid.IntRange(30, 180).Draw(rt, "width"), rapid.IntRange(30, 180).Draw(rt, "height"),
			rapid.SampledFrom([]string{"rectangle", "round", "hexagon"}).Draw(rt, "shape"))
		r := lay(t, files{"piece.md": item(front, strings.Join(words, " "))})
		if r.problems != "" {
			if !strings.HasPrefix(r.problems, "piece.md") || !r.Failed() {
				rt.Fatalf("refused with %s", r.problems)
			}
			return
		}
		checkLegible(t, r)
		if text := textOf(r.pieces[0].Front); !strings.Contains(text, strings.Join(words, " ")) {
			rt.Fatalf("the piece reads %q", text)
		}
	})
}

func TestTextShrinksAndThenNamesItsRow(t *testing.T) {
	deck := func(title, text string) files {
		return files{
			"cards.md":       item("template: card\neach: moves", "{{ text }}"),
			"data/moves.csv": "id,name,text\nfirst,Short,Swing.\nsecond," + title + `,"` + text + "\"\n",
		}
	}
	r := sound(t, deck("Long", strings.Repeat(sentence, 7)))
	usual, shrunk := wordOn(t, r.pieces[0].Front, "Swing.").Size, wordOn(t, r.pieces[1].Front, "Swing").Size
	if shrunk >= usual || shrunk < 7*style.Pt {
		t.Errorf("%v shrank to %v", usual.Points(), shrunk.Points())
	}
	for want, kit := range map[string]files{
		"does not fit: even at 7 pt": deck("Long", strings.Repeat(sentence, 20)),
		"has a word that is wider":   deck(strings.Repeat("W", 40), "Swing."),
	} {
		if got := lay(t, kit).problems; !strings.HasPrefix(got, "data/moves.csv:3") || !strings.Contains(got, want) || strings.Count(got, "\n") != 1 {
			t.Errorf("want only %q at row 3, got:\n%s", want, got)
		}
	}
}

func TestSafeZoneFollowsTheShape(t *testing.T) {
	kit := own("front: {layers: [{text: Corner, left: 4mm, top: 4mm}]}")
	sound(t, kit)
	for _, shape := range []string{"round", "hexagon"} {
		kit["piece.md"] = item("template: mine\nsize: 60mm\nshape: "+shape, "")
		if got := lay(t, kit).problems; !strings.Contains(got, "comes within 3 mm of the cut") {
			t.Errorf("%s: %q", shape, got)
		}
	}
}

func TestCountersDifferInBlack(t *testing.T) {
	colors := strings.Fields("red orange yellow green teal blue purple pink brown grey black white")
	for _, shape := range []string{"round", "square", "hexagon"} {
		r := sound(t, files{
			"counters.md":     item("template: counter\ntheme: plain\neach: colors\nvalue: 1\nshape: "+shape, ""),
			"data/colors.csv": "color\n" + strings.Join(colors, "\n"),
		})
		var drawn []image.Image
		for i, piece := range r.pieces {
			pixels := draw(t, piece.Front, 100, 0)
			for j, other := range drawn {
				if count, _ := testenv.Unlike(pixels, other); count < 15 {
					t.Errorf("%s: %s and %s differ in %d pixels", shape, colors[i], colors[j], count)
				}
			}
			drawn = append(drawn, pixels)
		}
	}
}

func TestBacksGiveNothingAway(t *testing.T) {
	r := sound(t, files{
		"cards.md":       item("template: card\neach: moves\nback: Fighting", ""),
		"data/moves.csv": "name,color,icon\nCut,red,crown\nParry,blue,anchor\nDodge,blue,\n",
	})
	if count, _ := testenv.Unlike(draw(t, r.pieces[0].Back, 60, 0), draw(t, r.pieces[1].Back, 60, 0)); count > 0 {
		t.Errorf("the backs differ in %d pixels", count)
	}
	if r.pieces[1].Back != r.pieces[2].Back {
		t.Error("one back was laid out twice")
	}
}

func TestArtworkIsShared(t *testing.T) {
	rows := "name,icon\n"
	for i := range 50 {
		rows += fmt.Sprintf("Card %d,crown\n", i)
	}
	forms := map[*canvas.Form]bool{}
	var collect func(canvas.List)
	collect = func(items canvas.List) {
		for _, item := range items {
			switch item := item.(type) {
			case *canvas.Use:
				forms[item.Form] = true
			case *canvas.Group:
				collect(item.Items)
			}
		}
	}
	for _, piece := range sound(t, files{"cards.md": item("template: card\neach: moves", "Text."), "data/moves.csv": rows}).pieces {
		collect(piece.Front.Items)
	}
	if len(forms) < 3 || len(forms) > 10 {
		t.Errorf("50 cards use %d forms", len(forms))
	}
}

func TestOnlyWhatTouchesTheCutBleeds(t *testing.T) {
	face := sound(t, own(`front: {layers: [{left: 0, top: 0, width: 50%, height: 50%, fill: "#f00"}, {right: 1mm, bottom: 1mm, width: 9mm, height: 9mm, fill: "#00f"}]}`)).pieces[0].Front
	pixels := draw(t, face, 50, style.MM(3))
	last := pixels.Bounds().Max.X - 2
	if got := pixels.RGBAAt(1, 1); got != (color.RGBA{255, 0, 0, 255}) {
		t.Errorf("the bleed is %v", got)
	}
	if got := pixels.RGBAAt(last, last); got != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("beyond a box inside the cut it is %v", got)
	}
}
