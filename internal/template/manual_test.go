package template_test

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"os"
	"regexp"
	"strings"
	"testing"

	"kitpress/internal/png"
	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
)

var update = flag.Bool("update", false, "draw the pictures again")

const manualDPI = 96

// checkPicture compares a picture with these pieces, side by side on grey.
func checkPicture(t *testing.T, file string, dpi float64, r result) {
	t.Helper()
	const gap, widest = 12, 800
	sheet := image.NewRGBA(image.Rect(0, 0, widest, widest))
	imagedraw.Draw(sheet, sheet.Rect, image.NewUniform(color.Gray{212}), image.Point{}, imagedraw.Src)
	at, used := image.Pt(gap, gap), image.Rectangle{}
	for _, piece := range r.pieces {
		for _, face := range []*canvas.Form{piece.Front, piece.Back} {
			if face == nil {
				continue
			}
			cut := &canvas.Form{Size: face.Size, Items: canvas.List{&canvas.Group{Matrix: canvas.Identity, Clip: piece.Cut, Items: face.Items}}}
			pixels := draw(t, cut, dpi, 0)
			if at.X+pixels.Rect.Dx() > widest {
				at = image.Pt(gap, used.Max.Y+gap)
			}
			place := pixels.Rect.Add(at)
			imagedraw.Draw(sheet, place, pixels, image.Point{}, imagedraw.Src)
			used, at.X = used.Union(place), place.Max.X+gap
		}
	}
	drawn := png.Encode(sheet.SubImage(used.Inset(-gap)).(*image.RGBA), dpi)
	if *update {
		if err := os.WriteFile(file, drawn, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	testenv.Alike(t, testenv.Picture(t, drawn), testenv.Picture(t, want))
}

// TestTutorial writes the tutorial's files in turn, and builds the kit at each picture.
func TestTutorial(t *testing.T) {
	text, err := os.ReadFile("../../docs/own-card.md")
	if err != nil {
		t.Fatal(err)
	}
	kit, pictures := files{}, 0
	steps := regexp.MustCompile("(?s)\n`([^`\n]+)`\n\n```\\w+\n(.*?)```|\\]\\((pictures/[^)]+)\\)")
	for _, step := range steps.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r", ""), -1) {
		if step[1] != "" {
			kit[step[1]] = step[2]
			continue
		}
		checkPicture(t, "../../docs/"+step[3], manualDPI, sound(t, kit))
		pictures++
	}
	if pictures != 4 {
		t.Errorf("found %d pictures", pictures)
	}
}

func TestPictureOfThePieces(t *testing.T) {
	const card = "template: card\ntitle: Cut to Head\nsubtitle: Attack\nicon: battle-axe\ncorner: 6\nfooter: Axes and clubs"
	kit := files{
		"a.md": item(card+"\nback: Fighting\nback-icon: crossed-swords\nback-subtitle: ''", sentence),
		"b.md": item(card+"\ntheme: scifi", sentence),
		"c.md": item("template: badge\ntitle: Odile Farthing\nsubtitle: Keeper of the Quota\nicon: domino-mask\ncolor: purple\nfooter: Guild of Thieves\ncorner: she / her", ""),
		"d.md": item("template: badge\nsize: 55mm\ntitle: Notable\nvalue: 5\nsubtitle: 101–200\nfooter: Prestige\ncolor: blue", ""),
		"f.md": item("template: label\ntheme: plain\ntitle: Dice\nsubtitle: Four of each\nicon: rolling-dices", ""),
	}
	for i, counter := range []string{"value: 1\ncolor: green", "value: 5\ncolor: yellow", "value: 50\ncolor: blue\nshape: square", "value: 100\ncolor: red\nshape: hexagon"} {
		kit[fmt.Sprintf("g%d.md", i)] = item("template: counter\nlabel: Prestige\n"+counter, "")
	}
	checkPicture(t, "../../docs/pictures/pieces.png", manualDPI, sound(t, kit))
}

// TestLookOfEachTheme holds every piece, bare and full, to a picture in testdata.
func TestLookOfEachTheme(t *testing.T) {
	const full = "\ntitle: Parry\nsubtitle: Defence\nicon: crossed-swords\ncolor: blue\nfooter: Any blade"
	const scores = "\nvalues: [{label: HP, value: 7}, {label: AC, value: 15}, {label: Move, value: 30}, {label: XP, value: 50}, {label: Range, value: sixty paces}]"
	for _, theme := range themes {
		t.Run(theme, func(t *testing.T) {
			kit := files{"kit.yaml": "title: Return to Yendor\ntheme: " + theme, "images/hill.svg": hill}
			for i, piece := range []string{
				item("template: card\ntitle: Gold\nback: Loot", ""),
				item("template: card\ncorner: 1\ntitle-band: open"+full, sentence),
				item("template: card\nimage: hill.svg"+full, "Choose one:\n\n- Draw.\n- Rest."),
				item("template: card\ntitle: Wordy\ncorner: 3"+scores, strings.Repeat(sentence, 3)),
				item("template: card\norientation: landscape"+full, sentence),
				item("template: card\nsize: mini-us"+full, sentence),
				item("template: badge"+full, ""),
				item("template: badge\nsize: 55mm\nvalue: 5"+full, ""),
				item("template: label"+full, ""),
				item("template: counter\nvalue: 50\nlabel: Prestige\ncolor: blue", ""),
				item("template: counter\ntitle: Blessed by the River\ncolor: red", ""),
				item("template: chit\nserial: No. 0147\nseal: Dues paid"+full, ""),
				item("template: tent\nsize: 120x90mm"+full, ""),
				item("template: sign\nsize: 80x60mm"+full, ""),
			} {
				kit[fmt.Sprintf("%02d.md", i)] = piece
			}
			checkPicture(t, "testdata/"+theme+".png", 46, sound(t, kit))
		})
	}
}

const hill = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 100"><rect width="120" height="100" fill="#9cf"/><path d="M0 100 50 30 120 100Z" fill="#363"/></svg>`
