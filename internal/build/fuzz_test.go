package build

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"
)

func frontMatter(keys, body string) string { return "---\n" + keys + "\n---\n" + body + "\n" }

// FuzzBuild takes a kit from its files to the bytes of its PDFs.
func FuzzBuild(f *testing.F) {
	const (
		settings = "title: A (b)\npaper: a5\nvalues: {turns: 2}\npacks: [roles]\nsecrets: {roles.aim: own}\ntables:\n  roles:\n    let: {luck: roll('d6')}\n    until: luck > 2\n"
		roles    = "name,aim,qty,text\nCON,Win,2,*Bold* :crown:\n../Zoë,Lose,1,\"a\nb\"\n"
		design   = "extends: card\nchange:\n  title: {font-size: 12pt, color: gold}\n"
	)
	for _, item := range []string{
		frontMatter("template: briefing\neach: roles\ngive: {roles: own}", "# {{ name }}\n\n::: secret\n{{ aim }}[^1] {{ field(name) }}\n:::\n\n[^1]: [Up](#top)"),
		frontMatter("template: mine\neach: roles\nback: Back\nduplex: fold\ngive: {roles: 1}\nspare: turns", "{{ markdown(text) }} {{ serial() }} {{ qr(name) }}"),
		frontMatter("template: booklet\ncolumns: 2", "# A\n\n::: roll d4 B\n- 3x c\n- d\n:::\n\n{{ draw('B') }} {{ term('e') }}\n\n\\page\n\n::: each r in roles\n| f | g |\n|-|-:|\n| {{ r.name }} | 1 |\n:::"),
		frontMatter("template: counter\nshape: hexagon\nsize: 25mm\ncopies: 3\nicon: crown", ""),
		frontMatter("template: sheet\ntheme: scifi", "## A\n\n{{ boxes(3) }} {{ lines(2) }}\n\n> - [ ] b\n\n<table><tr><td colspan=2>c</table>\n\n{{ odds('2d6') }}"),
	} {
		f.Add(settings, item, roles, design)
	}
	f.Fuzz(func(t *testing.T, settings, item, roles, design string) {
		b := built(t, files{"kit.yaml": settings, "a.md": item, "data/roles.csv": roles, "templates/mine.yaml": design})
		if !b.Failed() {
			for _, file := range b.Encode(b.Files) {
				if !filepath.IsLocal(file.Path) || !bytes.HasPrefix(file.Data, []byte("%PDF")) {
					t.Errorf("the result %q starts with %.9q", file.Path, file.Data)
				}
			}
		}
		for _, problem := range b.Problems() {
			if problem.Message == "" || strings.HasPrefix(problem.Message, "kitpress itself has failed") {
				t.Errorf("the problem is %q", problem)
			}
		}
	})
}
