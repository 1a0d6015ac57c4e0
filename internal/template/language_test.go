package template_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"kitpress/internal/template"
	"kitpress/internal/testenv"
	"kitpress/layout/style"
)

func TestMistakesAreReportedAtTheirLine(t *testing.T) {
	doubling := "front: {use: p0}\nparts:\n  p30: {fill: red}"
	for i := range 30 {
		doubling += fmt.Sprintf("\n  p%d: {row: [{use: p%d}, {use: p%[2]d}]}", i, i+1)
	}
	for _, c := range []struct{ design, line, says string }{
		{"front:\n  paddng: 3mm", ":2:", `did you mean "padding"`},
		{"front:\n  background: red", ":2:", `did you mean "fill"`},
		{"front:\n  fill: red\n  width: 3", ":3:", "width: "},
		{"front:\n  fill: accnt", ":2:", `did you mean "accent"`},
		{"front:\n  text: Hi\n  icon: crown", ":3:", `both "text" and "icon"`},
		{"front:\n  padding: 5mm\n  text: '{{ nmae }}'", ":3:", `"nmae"`},
		{"front:\n  if: 1 +", ":2:", "stops too soon"},
		{"front:\n  padding: 5mm\n  text: Hi\n  style: lable", ":4:", `did you mean "label"`},
		{"front:\n  padding: 5mm\n  text: Hi\n  font: Alegreja", ":4:", "Alegreya"},
		{"front:\n  icon: crwon", ":2:", "crown"},
		{"front:\n  image: nowhere.png", ":2:", "nowhere.png"},
		{"front:\n  use: flourisch", ":2:", `did you mean "flourish"`},
		{"front:\n  use: tag\n  with: {symbl: crown}", ":3:", `did you mean "symbol"`},
		{"extends: crad", ":1:", `did you mean "card"`},
		{"extends: card\nchange:\n  titel: {color: red}", ":3:", `did you mean "title"`},
		{"extends: card\nwhen:\n  - if: subtitle", ":3:", "only the settings"},
		{"extends: card\nsettings: {size: huge}", ":2:", "size"},
		{"slots: {a: b}", ":1:", "does not say what is on a piece"},
		{"margins: 3mm", ":1:", "kind: document"},

		{"front: {use: a}\nparts:\n  a: {use: b}\n  b: {row: [{use: a}]}", ":4:", "uses itself"},
		{"front: {fill: a}\ncolors:\n  a: b\n  b: a", ":3:", "in terms of itself"},
		{"front: {}\nstyles:\n  a: {like: b}\n  b: {like: a}", ":4:", "like itself"},
		{"front: {name: a}\nchange:\n  a: {add: [{name: a}]}", ":3:", "brings itself in again"},
		{doubling, ":", "more than 20000 boxes"},
		{"front:\n  row:\n    - {each: a in 1..999, row: [{each: b in 1..999, if: a < 0}]}", ":3:", "more than 20000 boxes"},
		{"front:\n  layers:\n    - {around: 720, layers: [{around: 720, fill: red}]}", ":3:", "more than 20000 boxes"},
		{"front:\n  layers:\n    - {tile: true, width: 0.01mm, height: 0.01mm}", ":3:", "this tile"},
		{"front:\n  layers:\n    - {width: 9000%, layers: [{width: 9000%, fill: red}]}", ":3:", "reaches farther"},
	} {
		if got := lay(t, own(c.design)).problems; !strings.HasPrefix(got, "templates/mine.yaml"+c.line) || !strings.Contains(got, c.says) {
			t.Errorf("%.90s\nwant %q at line %s, got:\n%s", c.design, c.says, c.line, got)
		}
	}
}

func TestTemplatesCannotExtendEachOther(t *testing.T) {
	kit := own("extends: other")
	kit["templates/other.yaml"] = "extends: mine"
	if got := lay(t, kit).problems; !strings.Contains(got, "in a circle: mine, other") {
		t.Error(got)
	}
}

func TestBadSlotsAreReportedWhereTheyWereTyped(t *testing.T) {
	for _, c := range []struct{ front, rows, body, want string }{
		{"template: card", "name,color\nA,red\nB,rde\nC,rde", "", `data/rows.csv:3:3: "rde" is not a colour`},
		{"template: card", "name,color\nA,red\nB,rde\nC,rde", "", `data/rows.csv:4:3: "rde" is not a colour`},
		{"template: card", "name,icon\nA,crwon", "", "data/rows.csv:2:3: "},
		{"template: counter", "name,rim\nA,doted", "", "data/rows.csv:2:3: rim: "},
		{"template: card\ncolor: rde", "name\nA", "", `cards.md:4:8: "rde" is not a colour`},
		{"template: card\nvalues: many", "name\nA", "", "cards.md:4:9: values: "},
		{"template: counter", "name\nA", "Words.", `cards.md:5:1: the template "counter" has no place for this text`},
	} {
		got := lay(t, files{"cards.md": item("each: rows\n"+c.front, c.body), "data/rows.csv": c.rows}).problems
		if !strings.Contains(got, c.want) || strings.Contains(got, "built-in card") {
			t.Errorf("want %s, got:\n%s", c.want, got)
		}
	}
}

func TestWhatADesignPrints(t *testing.T) {
	const column = "front:\n  padding: 5mm\n  gap: 2mm\n  column:\n"
	for _, c := range []struct{ design, front, want string }{
		{"slots: {title: {from: name}}\n" + column + "    - text: '{{ title }}'", "", "*Cell*"},
		{"slots: {title: {from: name}}\n" + column + "    - text: '{{ title }}'", `title: "Thieves' *Guild*"`, "Thieves’ Guild"},
		{"slots: {title: }\n" + column + "    - text: '{{ title }}'", "title: 1. Don't", "1. Don’t"},
		{"slots: {title: }\n" + column + "    - text: '**A** {{ title }}'", `title: "*b*"`, "A b"},
		{"slots: {cost: none}\n" + column + "    - text: '{{ cost }}'", "", "03"},
		{"slots: {cost: none}\n" + column + "    - text: 'x{{ cost }}'", `cost: ""`, "x"},
		{"slots: {cost: none}\n" + column + "    - text: '{{ cost }}'", `cost: "{{ blank }}"`, "none"},
		{"slots: {a: x, b: '{{ a }}y'}\nlet: {c: upper(b)}\n" + column + "    - text: '{{ c }}'", "a: z", "ZY"},
		{"slots: {theme: mine}\n" + column + "    - text: '{{ theme }}'", "", "mine"},
		{"slots: {list: }\n" + column + "    - {each: e in list, text: '{{ e.v }}'}", `list: [{v: "{{ cost + 1 }}"}, {v: b}]`, "4 b"},
		{column + "    - {each: n in 1..cost, if: n != 2, text: '{{ index }}{{ is_last ? 0 : 1 }}'}", "", "11 30"},
		{"parts: {p: {slots: {a: x, b: y}, text: '{{ a }}{{ b }}'}}\n" + column + "    - {use: p, with: {a: '{{ cost }}', b: '{{ blank }}'}}", "", "03y"},
		{"parts: {p: {name: p, text: part}}\nchange: {p: {text: changed}}\n" + column + "    - {use: p, text: beside}", "", "changed"},
		{"change: {all: {add: [{text: b}]}}\nfront: {name: all, padding: 5mm, gap: 2mm, column: [{text: a}]}", "", "a b"},
		{"let: {a: '\"tall\"'}\nwhen: [{if: landscape, let: {a: '\"wide\"'}}]\n" + column + "    - text: '{{ a }}'", "size: 60x40mm", "wide"},
		{column + "    - text: '{{ words.contents }}'", "language: de", "Inhalt"},
		{column + `    - text: "{{ hue('#4C9A52') }} {{ hue('navy') }} {{ letters(name) }} {{ is_picture('a.png') }}"`, "", "green blue 6 true"},
	} {
		r := sound(t, files{
			"templates/mine.yaml": c.design, "data/rows.csv": "name,cost,blank\n*Cell*,03,\n",
			"piece.md": item("template: mine\neach: rows\n"+c.front, ""),
		})
		got := textOf(r.pieces[0].Front)
		if strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(c.want, " ", "") {
			t.Errorf("%s\n%s\nprints %q, want %q", c.design, c.front, got, c.want)
		}
	}
}

func TestWhereBoxesGo(t *testing.T) {
	for _, c := range []struct {
		design string
		x, y   float64 // of the top left of the capital H
	}{
		{"front: {layers: [{text: H, left: 10mm, top: 20mm}]}", 10, 20},
		{"front: {padding: 5mm, gap: 2mm, column: [{height: 10mm}, {text: H}]}", 5, 17},
		{"front: {padding: 5mm, row: [{grow: 3}, {grow: 2, text: H}]}", 35, 5},
		{"front: {padding: 5mm, columns: 2, gap: 2mm, grid: [{}, {}, {height: 1mm}, {text: H, margin: 0 0 0 1mm, place: top}], valign: top}", 32, 7},
		{"front: {layers: [{text: H, left: 50%-5mm, top: 10%, offset: 1mm 2mm}]}", 26, 8},
		{"drawn-for: 30mm\nfront: {layers: [{text: H, left: 5mm, top: 4mm}]}", 10, 8},
	} {
		word := wordOn(t, sound(t, own(c.design)).pieces[0].Front, "H")
		if dx, dy := word.X-style.MM(c.x), word.Y-style.MM(c.y); max(dx, -dx, dy, -dy) > style.MM(0.2) {
			t.Errorf("%s\nputs it at %v, %v", c.design, word.X, word.Y)
		}
	}
}

func TestThemesAndSettingsShapeTheSheet(t *testing.T) {
	sheet := func(front string, more files) *style.Sheet {
		kit := files{"rules.md": item(front, "Text.")}
		maps.Copy(kit, more)
		return sound(t, kit).Runs[0].Things[0].Sheet
	}
	usual := sheet("title: Rules", nil)
	for _, start := range []string{"extends: fantasy", "kind: theme"} {
		s := sheet("theme: mine", files{"templates/mine.yaml": start + "\ncolors: {accent: '#1B5E20', second: second 50%}\nfonts: {display: sans}"})
		if h := s.Block("h2"); h.Color != style.RGB(0x1B5E20) || h.Family != "Alegreya Sans" || s.Colors["solid"] != h.Color {
			t.Errorf("%s: headings are %v in %s", start, h.Color, h.Family)
		}
		if was, is := usual.Colors["second"], s.Colors["second"]; is.R <= was.R {
			t.Errorf("a tint of %v is %v", was, is)
		}
	}
	larger := sheet("font-size: 21pt\njustify: false", nil)
	if body := larger.Block("body"); body.Size != 21*style.Pt || body.Align == style.AlignJustify || larger.Block("h2").Size <= usual.Block("h2").Size {
		t.Errorf("body is %+v", body)
	}
	large := sheet("large-print: true", nil)
	for name, block := range large.Blocks {
		if block.Size < 16*style.Pt || block.Italic || block.Align == style.AlignJustify {
			t.Errorf("in large print %s is %+v", name, block)
		}
	}
	if body := large.Block("body").Size; body != 18*style.Pt || large.Block("h3").Size <= body {
		t.Errorf("large print has a body of %v and headings of %v", body.Points(), large.Block("h3").Size.Points())
	}
}

func pageText(r result) (text string) {
	for _, page := range r.Runs[0].Things[0].Book.Pages {
		for _, word := range testenv.Words(page.Items) {
			text += word.Text + " "
		}
	}
	return text
}

func TestBoxesInEveryDocument(t *testing.T) {
	body := "::: ratings Muscle=5\n:::\n\n"
	want := []string{"Heading", "Muscle"}
	for i, name := range strings.Fields("aside example goal note person read-aloud secret statblock") {
		body += fmt.Sprintf("::: %s\nInside%d\n:::\n\n", name, i)
		want = append(want, fmt.Sprint("Inside", i))
	}
	for _, theme := range themes {
		for _, name := range template.BuiltInNames(template.Document) {
			text := pageText(sound(t, files{"rules.md": item("title: Heading\nreaders: control\ntheme: "+theme+"\ntemplate: "+name, body)}))
			for _, word := range want {
				if !strings.Contains(text, word) {
					t.Errorf("%s in %s lacks %s", name, theme, word)
				}
			}
		}
	}
}

func TestOwnBoxContinuesOverPages(t *testing.T) {
	kit := files{
		"templates/omen.yaml": "kind: box\nslots: {title: , mood: calm}\nbox:\n  padding: 3mm\n  gap: 2mm\n  column:\n" +
			"    - {if: first, text: '{{ title }} {{ mood }}'}\n    - {if: not first, text: Continued}\n    - {body: true}",
		"rules.md": item("template: handout\nsize: a6", "::: omen Crows mood=grim\n"+strings.Repeat(sentence+"\n\n", 14)+":::"),
	}
	text := pageText(sound(t, kit))
	if strings.Count(text, "Crows grim") != 1 || !strings.Contains(text, "Continued") || strings.Count(text, "Swing") != 14 {
		t.Error(text)
	}
	kit["rules.md"] = "::: omen moood=grim\nText\n:::"
	if got := lay(t, kit).problems; !strings.HasPrefix(got, "rules.md:1") || !strings.Contains(got, `did you mean "mood"`) {
		t.Error(got)
	}
}

func TestSecretsAreNotedOnEveryPiece(t *testing.T) {
	kit := own("front: {layers: [{if: 'len(filter(rows, .target == \"x\")) > 0', fill: red}]}")
	kit["kit.yaml"] = "secrets: {rows.target: control}"
	kit["data/rows.csv"] = "id,target\na,x\n"
	if got := lay(t, kit).problems; !strings.Contains(got, "rows.target") {
		t.Errorf("a template tested a secret unnoticed: %q", got)
	}
}
