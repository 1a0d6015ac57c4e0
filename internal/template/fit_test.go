package template_test

import (
	"strings"
	"testing"

	"kitpress/layout/style"
)

func TestCroppedTextIsRefused(t *testing.T) {
	const window = "front: {layers: [{width: 30mm, height: 30mm, "
	for design, want := range map[string]string{
		`clip: true, layers: [{text: Whole}]}]}`:                                                 "",
		`clip: true, layers: [{text: Whole, font: display, align: right, valign: bottom}]}]}`:    "",
		`clip: true, layers: [{text: Whole, font: sans}]}]}`:                                     "",
		`clip: true, layers: [{text: Whole, font: typed}]}]}`:                                    "",
		`clip: true, rotate: 30, layers: [{text: Whole, rotate: 90}]}]}`:                         "",
		`clip: true, shape: diamond, layers: [{text: Whole, left: 10mm, top: 14mm}]}]}`:          "",
		`layers: [{text: Over the edge, left: 22mm, width: 20mm}]}]}`:                            "",
		`clip: true, layers: [{text: Over the edge, left: 22mm, width: 20mm}]}]}`:                "is cut off by a box",
		`clip: true, shape: diamond, layers: [{text: Corner, left: 1mm, top: 1mm}]}]}`:           "is cut off by a box",
		`clip: true, corners: round 12mm, layers: [{text: Corner, left: 1mm, top: 1mm}]}]}`:      "is cut off by a box",
		`layers: [{tile: true, width: 14mm, height: 6mm, text: Whole}]}]}`:                       "",
		`layers: [{tile: true, width: 50mm, height: 6mm, text: Far too long for its window}]}]}`: "cut off in every copy",
	} {
		if got := lay(t, own(window+design)).problems; !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s\ngives %q, want %q", design, got, want)
		}
	}
}

func TestTextAtTheCutNamesItsBox(t *testing.T) {
	if got := lay(t, own("front:\n  layers:\n    - {text: Title, top: 5mm}")).problems; !strings.Contains(got, "the box at templates/mine.yaml:3") {
		t.Error(got)
	}
}

func TestSmallCountersHoldEverydayNames(t *testing.T) {
	for _, form := range []string{"size: 16mm", "size: 18mm\ntheme: plain\nshape: square", "size: 20mm\ntheme: scifi"} {
		for _, slots := range []string{"", "icon: crown", "value: 5", "value: 50\ntitle: ''\nlabel: '{{ name }}'", "back: '{{ name }}'"} {
			checkLegible(t, sound(t, files{
				"data/names.csv": "name\nGold\nDamage\nPoisoned\nExhausted\nFrightened\nFirst Player",
				"a.md":           item("template: counter\neach: names\n"+form+"\n"+slots, ""),
			}))
		}
	}
}

func TestSmallerTypeIsTheUsersChoice(t *testing.T) {
	const counter = "template: counter\nsize: 15mm\nvalue: 5\nlabel: Concentration"
	if got := lay(t, files{"a.md": item(counter, "")}).problems; !strings.Contains(got, "even at 7 pt") || !strings.Contains(got, "min-font-size: 6pt") {
		t.Error(got)
	}
	r := sound(t, files{"a.md": item(counter+"\nmin-font-size: 4pt", "")})
	if size := wordOn(t, r.pieces[0].Front, "Concentration").Size; size < 4*style.Pt || size >= 7*style.Pt {
		t.Errorf("the label is %g pt", size.Points())
	}
}

func TestLargePrintSaysWhereItFallsShort(t *testing.T) {
	deck := func(text string) files {
		return files{"a.md": item("template: card\nlarge-print: true\neach: n in 1..3\ntitle: Cut", text)}
	}
	if size := wordOn(t, sound(t, deck("Swing.")).pieces[0].Front, "Swing.").Size; size < 16*style.Pt {
		t.Errorf("the text is %g pt", size.Points())
	}
	r := lay(t, deck(strings.Repeat(sentence, 4)))
	if !strings.HasPrefix(r.problems, "a.md:3") || !strings.Contains(r.problems, "no room to be 16 pt") || strings.Count(r.problems, "\n") != 1 || r.Failed() {
		t.Errorf("want one warning at the setting, got:\n%s", r.problems)
	}
}

func TestListAmongCentredLinesIsCentred(t *testing.T) {
	face := sound(t, files{"a.md": item("template: card\ntitle: Cut", "Choose:\n\n1. Draw.\n2. Rest.")}).pieces[0].Front
	number, word := wordOn(t, face, "1"), wordOn(t, face, "Draw.")
	if left, right := number.X, face.Size.W-word.X-word.W; max(left-right, right-left) > style.MM(3) || word.X-number.X > style.MM(6) {
		t.Errorf("the number is %v from the left, its word starts at %v and ends %v from the right", left, word.X, right)
	}
}

func TestAnyKitsTitleFitsTheBack(t *testing.T) {
	for _, theme := range themes {
		for _, title := range []string{"Wormwood", "Mummeries", "Return to Yendor", "Worshipful Wanderers!!"} {
			kit := files{"kit.yaml": "theme: " + theme + "\ntitle: " + title}
			for name, form := range map[string]string{"a": "size: poker", "b": "size: mini-us", "c": "orientation: landscape"} {
				kit[name+".md"] = item("template: card\ntitle: Cut\nback: Fighting\n"+form, "")
			}
			checkLegible(t, sound(t, kit))
		}
	}
}
