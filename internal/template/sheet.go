package template

import (
	"maps"
	"slices"

	"kitpress/internal/setting"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// The sizes that guides to large print ask for.
const largeBody, largeLeast = 18 * style.Pt, 16 * style.Pt

// resolveSheet works out every text style, and suits them to the settings.
func (l *look) resolveSheet() {
	settings := l.design.settings
	l.sheet = &style.Sheet{Language: settings.Language, Colors: l.colors, Blocks: map[string]*style.Block{}}
	byName := map[string][]*definition{"body": nil}
	for i := range l.definitions {
		if d := &l.definitions[i]; d.section == "styles" {
			byName[d.name] = append(byName[d.name], d)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		l.resolveStyle(name, byName, nil)
	}

	body := l.sheet.Blocks["body"]
	before := body.Size
	if settings.Justify == setting.On {
		body.Align, body.Hyphenate = style.AlignJustify, true
	} else if settings.Justify == setting.Off && body.Align == style.AlignJustify {
		body.Align = style.AlignStart
	}
	for _, block := range l.sheet.Blocks {
		if settings.FontSize > 0 {
			scaleBlock(block, int64(settings.FontSize*canvas.One/before))
			if block == body {
				block.Size = settings.FontSize
			}
		}
		if block.Align == style.AlignLeft {
			block.Align = style.AlignStart // a theme means the side where lines start, in Hebrew too
		}
		block.Hyphenate = settings.Hyphenate.Or(block.Hyphenate) && (block.Hyphenate || block == body)
	}
	if settings.LargePrint {
		// Headings stay as many points above the text as they were.
		usual := body.Size
		for _, block := range l.sheet.Blocks {
			scaleBlock(block, int64(max(block.Size+max(largeBody-usual, 0), largeLeast)*canvas.One/block.Size))
			enlarge(block)
		}
		body.Size = max(body.Size, largeBody)
	}
	l.typeZoom = int64(body.Size * canvas.One / before)
}

func scaleBlock(b *style.Block, by int64) {
	for _, length := range []*style.Length{&b.Size, &b.Leading, &b.Above, &b.Below, &b.Indent} {
		*length = scaled(*length, by)
	}
	b.Size = min(max(b.Size, smallestType), largestType)
}

// enlarge makes a style fit for large print.
func enlarge(b *style.Block) {
	resize(b, max(b.Size, largeLeast))
	b.Italic, b.Underline, b.Hyphenate = false, false, false
	if b.Align == style.AlignJustify {
		b.Align = style.AlignStart
	}
}

// resolveStyle works out a style, for the heirs that are like it.
func (l *look) resolveStyle(name string, byName map[string][]*definition, heirs []string) *style.Block {
	if block, ok := l.sheet.Blocks[name]; ok {
		return block
	}
	block := l.startOf(name, byName, append(heirs, name))
	r := reader{look: l}
	for _, d := range byName[name] {
		if i := slices.IndexFunc(styleKeys, func(key styleKey) bool { return key.name == d.key }); i >= 0 {
			styleKeys[i].apply(&r, &block, d.text)
			l.fail(r.take(d.key), *d)
		}
	}
	l.sheet.Blocks[name] = &block
	return &block
}

// startOf returns what a style has before its own keys apply.
func (l *look) startOf(name string, byName map[string][]*definition, chain []string) style.Block {
	if name == "body" {
		size := scaled(10*style.Pt, l.zoom)
		return style.Block{Text: style.Text{Family: l.fonts["body"], Weight: 400, Size: size, Leading: size * 13 / 10, Color: l.colors["ink"]}}
	}
	for _, d := range slices.Backward(byName[name]) {
		if d.key != "like" {
			continue
		}
		switch _, exists := byName[d.text]; {
		case !exists:
			l.fail(mistake("there is no style called %q", d.text).Suggest(d.text, slices.Sorted(maps.Keys(byName))), *d)
		case slices.Contains(chain, d.text) || len(chain) > maxDepth:
			l.fail(mistake("the style %q is like itself", name).Hintf(`remove this "like", or name another style`), *d)
		case d.text != "body":
			return *l.resolveStyle(d.text, byName, chain)
		}
		break
	}
	return style.Block{Text: l.resolveStyle("body", byName, nil).Text}
}

func (l *look) styleNames() []string { return slices.Sorted(maps.Keys(l.sheet.Blocks)) }
