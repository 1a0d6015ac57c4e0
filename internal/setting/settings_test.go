package setting

import (
	"strings"
	"testing"

	"kitpress/layout/style"
)

func entries(pairs ...string) (list []Entry) {
	for _, pair := range pairs {
		key, text, _ := strings.Cut(pair, "=")
		list = append(list, Entry{Key: key, Text: text})
	}
	return list
}

func TestTrimSize(t *testing.T) {
	for given, want := range map[string]style.Size{
		"paper=Letter":                     inches(8.5, 11),
		"paper=Half Letter":                inches(5.5, 8.5),
		"size=63 x 88 mm":                  mm(63, 88),
		"size=63,5×88,9mm":                 mm(63.5, 88.9),
		`size=2.5"x3.5"`:                   inches(2.5, 3.5),
		"size=25mm":                        mm(25, 25),
		"size=poker;orientation=landscape": inches(3.5, 2.5),
		"size=half;paper=letter":           inches(5.5, 8.5),
		"size=half;paper=a5":               mm(148, 210),
		"size=poker;size=nonsense":         inches(2.5, 3.5),
	} {
		if got := Resolve(entries(strings.Split(given, ";")...)).TrimSize(); got != want {
			t.Errorf("%s: got %v, want %v", given, got, want)
		}
	}
}

func TestOffset(t *testing.T) {
	want := style.Point{X: style.MM(1), Y: style.MM(-0.5)}
	for _, text := range []string{"1mm, -0.5mm", "1 -0.5mm", "+1mm,-0,5mm"} {
		if got := Resolve(entries("back-offset=" + text)).BackOffset; got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for given, want := range map[string]string{
		"papre=a4":      `there is no setting "papre"`,
		"size=63x88":    `size: "63" needs one of the units mm, cm, in or pt, as in 63mm`,
		"size=1x1mm":    `size: "1x1mm" is too small`,
		"columns=9":     `columns: "9" is not a whole number from 1 to 4`,
		"signature=10":  `signature: 10 is not a multiple of 4`,
		"justify=maybe": `justify: "maybe" is neither true nor false`,
	} {
		if err := entries(given)[0].Check(); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", given, err, want)
		}
	}
}

func FuzzLengths(f *testing.F) {
	for _, seed := range []string{"63x88mm", "1,5 cm", "-2pt, 3in", "poker", "1e9mm"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, key := range Keys() {
			size := Resolve([]Entry{{Key: key, Text: text}}).TrimSize()
			if min(size.W, size.H) < smallestSide || max(size.W, size.H) > 200*style.Inch {
				t.Fatalf("%s=%q gives the size %v", key, text, size)
			}
		}
	})
}
