package art_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"kitpress/fonts/icons"
	"kitpress/internal/art"
	"kitpress/internal/png"
	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

func TestEveryIconHasAnOutlineAndAnAuthor(t *testing.T) {
	l, names := library(), icons.Names()
	if len(names) != 4123 {
		t.Errorf("there are %d icons", len(names))
	}
	for _, name := range names {
		form, err := l.Icon(name, place)
		if err != nil || len(form.Items[0].(*canvas.Shape).Path) < 3 || !strings.HasPrefix(art.Credit([]string{name}), "Icons by ") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestIconsMatchRsvg(t *testing.T) {
	names := icons.Names()
	for i := 0; i < len(names); i += 400 {
		t.Run(names[i], func(t *testing.T) {
			icon, _ := icons.Find(names[i])
			data, _ := icon.PathData()
			form, _ := library().Icon(names[i], place)
			want := testenv.Output(t, []byte(`<svg viewBox="0 0 512 512"><path d="`+data+`"/></svg>`), "rsvg-convert", "-b", "white", "-w", "256")
			testenv.Alike(t, paint(t, png.PageOf(form), image.Pt(256, 256)), testenv.Picture(t, want))
		})
	}
}

func TestIconNames(t *testing.T) {
	l := library()
	want, _ := l.Icon("crossed-swords", place)
	for _, typed := range []string{"Crossed Swords", "crossed_swords", " crossed-swords "} {
		if got, _ := l.Icon(typed, place); got != want || !l.HasIcon(typed) {
			t.Errorf("%q is not crossed-swords", typed)
		}
	}
	for typed, hint := range map[string]string{"sword": "`kitpress icons sword`", "brodsword": `did you mean "broadsword"`, "qqqq": "images/"} {
		_, err := l.Icon(typed, place)
		wantReport(t, err, "flaw rules.md:7:1: there is no icon", hint)
	}
	if found := art.SearchIcons("Castle"); found[0] != "castle" || !slices.Contains(found, "sand-castle") {
		t.Errorf("found %v", found)
	}
}

func TestAKitsOwnIconWinsAndTakesTheTint(t *testing.T) {
	l := library("images/marks/Castle.svg", drawing(`<rect width="50" height="100"/><rect x="50" width="50" height="100" fill="blue"/>`))
	form, err := l.Icon("castle", place)
	if err != nil {
		t.Fatal(err)
	}
	page := png.PageOf(form)
	page.Items[0].(*canvas.Use).Tint = style.RGB(0xFF0000)
	if got := quarters(paint(t, page, image.Pt(20, 20))); got != "rbrb" {
		t.Errorf("the icon shows %s", got)
	}
	if names := art.IconsIn(page); names != nil {
		t.Errorf("%v are credited", names)
	}
}

func TestOnlyTheIconsUsedAreCredited(t *testing.T) {
	l := library()
	sword, _ := l.Icon("broadsword", place)
	tower, _ := l.Icon("watchtower", place)
	l.Icon("abacus", place)
	card := &canvas.Form{Items: canvas.List{canvas.Moved(png.PageOf(sword).Items, style.Point{})}}
	names := art.IconsIn(png.PageOf(card), png.PageOf(tower), png.PageOf(sword))
	if !slices.Equal(names, []string{"broadsword", "watchtower"}) {
		t.Errorf("the pages show %v", names)
	}
	if got := art.Credit(names); !strings.HasPrefix(got, "Icons by Delapouite and Lorc, from game-icons.net") || art.Credit(nil) != "" {
		t.Errorf("the credit is %q", got)
	}
}

func TestAQRCodeCanBeScanned(t *testing.T) {
	const text = "https://example.org/ycheck?role=Zoë"
	form, err := library().QR(text, place)
	if err != nil {
		t.Fatal(err)
	}
	for _, refused := range []string{"", strings.Repeat("x", 2332)} {
		_, err := library().QR(refused, place)
		wantReport(t, err, "error rules.md:7:1: ")
	}
	pixels := paint(t, png.PageOf(form), image.Pt(300, 300))
	if pixels.RGBAAt(20, 20) != (color.RGBA{255, 255, 255, 255}) {
		t.Error("the code has no margin")
	}
	if got := testenv.Output(t, png.Encode(pixels, 300), "zbarimg", "--nodbus", "-q", "--raw", "--oneshot", "-Sbinary", "png:-"); string(got) != text {
		t.Errorf("the code reads %q", got)
	}
}
