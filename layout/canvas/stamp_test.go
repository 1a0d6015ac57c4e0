package canvas

import (
	"testing"

	"kitpress/layout/style"
)

type namedFont struct {
	Font
	name string
}

func (f namedFont) Info() *FontInfo { return &FontInfo{Name: f.name} }

func TestStampFollowsWhatIsSeen(t *testing.T) {
	type parts struct {
		run     *Run
		shape   *Shape
		picture *Form
		link    *Link
	}
	stamp := func(edit func(parts)) string {
		p := parts{
			&Run{Font: namedFont{name: "Serif"}, Size: 9000, Words: []PlacedWord{{Word: &Word{Text: "10 prestige points"}}}},
			&Shape{Path: Rectangle(style.Rect{W: 5, H: 5}), Fill: style.Black}, &Form{Source: "icon:sword"}, &Link{},
		}
		edit(p)
		card := &Form{Items: List{p.run, p.shape, &Use{Form: p.picture}, p.link}}
		return new(Stamps).Of(List{Moved(List{&Use{Form: card}}, style.Point{})})
	}
	plain := stamp(func(parts) {})
	if got := stamp(func(p parts) { p.link.URL = "https://example.org" }); got != plain {
		t.Errorf("a link changed the stamp from %s to %s", plain, got)
	}
	for name, edit := range map[string]func(parts){
		"the start of a word": func(p parts) { p.run.Words[0].Word.Text = "15 prestige points" },
		"the end of a word":   func(p parts) { p.run.Words[0].Word.Text = "10 prestige pointy" },
		"a font":              func(p parts) { p.run.Font = namedFont{name: "Serif-Bold"} },
		"a colour":            func(p parts) { p.shape.Fill = style.White },
		"a shape":             func(p parts) { p.shape.Path[2].To.X++ },
		"a picture":           func(p parts) { p.picture.Source = "icon:axe" },
	} {
		if stamp(edit) == plain {
			t.Errorf("changing %s leaves the stamp alone", name)
		}
	}
}
