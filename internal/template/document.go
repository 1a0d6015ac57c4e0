package template

import (
	"fmt"
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/setting"
	"kitpress/layout/box"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
	"kitpress/layout/style"
)

// A pager makes the boxes of a document's pages as layout asks for them.
type pager struct {
	*Filled
	body   []doc.Block
	scopes map[string]*eval.Scope // by title
}

var choices = map[setting.Switch]flow.Choice{setting.On: flow.Always, setting.Off: flow.Never}

// narrowestColumn is in ems: some 45 letters, below which lines are hard to set and to read.
const narrowestColumn = 20

// easeColumns takes columns away from a page that is too small for them, unless
// the user asked for them. Large print is always eased, since the number was
// chosen for smaller type.
func (f *Filled) easeColumns(master *flow.Master) {
	chosen, _ := f.settings.Given("columns")
	if !f.settings.LargePrint && !slices.Contains(f.template.Settings, chosen) {
		return
	}
	width := master.Size.W - master.Margins.Left - master.Margins.Right
	fit := (width + master.Gutter) / max(narrowestColumn*f.Sheet().Block("body").Size+master.Gutter, 1)
	master.Columns = max(min(master.Columns, int(fit)), 1)
}

// Master returns the design of the pages. Its callbacks evaluate expressions,
// so the secrets that were read are known only after the pages are made.
func (f *Filled) Master(body []doc.Block) flow.Master {
	p := &pager{Filled: f, body: body, scopes: map[string]*eval.Scope{}}
	master := flow.Master{
		Pos: f.in.Pos, Title: f.Slot("title"), Size: f.blank.Size, Bleed: f.settings.Bleed,
		Margins: style.AllSides(style.MM(18)), Columns: max(f.settings.Columns, 1), Gutter: style.MM(6),
		TitlePage: choices[f.settings.Cover], Contents: choices[f.settings.Contents],
	}
	if i := f.slotIndex("subtitle"); i >= 0 {
		master.TakesSubtitle = eval.Blank(f.given[i].Value)
	}
	scope := f.withBody(body)
	f.option("margins", scope, func(r *reader, text string) { master.Margins = r.sides(text, master.Size) })
	f.option("mirror", scope, func(r *reader, text string) { master.Mirrored = r.flag(text) })
	f.option("gutter", scope, func(r *reader, text string) { master.Gutter = r.distance(text).Of(master.Size.W) })
	f.option("side-panel", scope, func(r *reader, text string) { master.Panel = r.distance(text).Of(master.Size.W) })
	f.easeColumns(&master)

	if f.roots["cover"] != nil {
		master.Cover = func(title flow.Title) canvas.List {
			cover := p.make("cover", &title)
			return p.about("the title page").Area(cover, style.Rect{W: master.Size.W, H: master.Size.H}, master.Size, f.bleed())
		}
	}
	if f.roots["heading"] != nil {
		master.Masthead = func(title flow.Title) flow.Figure { return p.figure("the heading", p.make("heading", &title)) }
	}
	if f.roots["opener"] != nil {
		master.Opener = p.opener
	}
	if f.roots["contents"] != nil {
		master.ContentsHeading = func(string) flow.Figure { return p.figure("the contents", p.make("contents", nil)) }
	}
	if f.roots["contents-entry"] != nil {
		master.ContentsEntry = p.contentsEntry
	}
	master.Furniture = p.furniture
	return master
}

func (p *pager) about(part string) box.Subject {
	subject := p.subject()
	subject.What = part + " of " + subject.What
	return subject
}

func (p *pager) figure(part string, b *box.Box) *box.Figure {
	return &box.Figure{Subject: p.about(part), Box: b, Placing: flow.Placement{Wide: true, KeepWithNext: true}}
}

// make returns a box with more names. The title, if not nil, stands in for slots that are empty.
func (p *pager) make(key string, title *flow.Title, names ...named) *box.Box {
	if p.roots[key] == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if title == nil {
		title = &flow.Title{}
	}
	scope := p.titled(*title)
	for _, n := range names {
		scope = scope.With(n.name, n.value)
	}
	m := maker{Filled: p.Filled}
	return m.tree(key, scope).box
}

// titled returns the scope in which a document's top heading fills its title, icon and subtitle.
func (p *pager) titled(title flow.Title) *eval.Scope {
	key := fmt.Sprint(title.Text, title.Icon != nil, len(title.Subtitle))
	if scope, ok := p.scopes[key]; ok {
		return scope
	}
	again := &Filled{Design: p.Design, in: p.in, given: slices.Clone(p.given)}
	for _, n := range []named{{"title", eval.NewCell(title.Text, p.in.Pos)},
		{"icon", iconValue(title.Icon)}, {"subtitle", valueOf(title.Subtitle, p.in.Pos)}} {
		if i := p.slotIndex(n.name); i >= 0 && eval.Blank(again.given[i].Value) {
			again.given[i].Value = n.value
		}
	}
	again.evaluator = p.evaluator
	again.bindSlots()
	p.scopes[key] = again.withBody(p.body)
	return p.scopes[key]
}

func iconValue(icon *doc.Image) eval.Value {
	if icon == nil || icon.Form == nil {
		return eval.Text("")
	}
	return eval.Content{Spans: []doc.Span{{Kind: doc.Icon, Text: icon.Path, Inset: &doc.Inset{Image: icon}}}}
}

func chapterNames(c flow.Chapter) []named {
	var number eval.Value = eval.Text("")
	if c.Number > 0 {
		number = eval.Int(c.Number)
	}
	return []named{
		{"chapter", valueOf(c.Title, c.Pos)}, {"chapter_number", number}, {"chapter_label", eval.Text(c.Label)},
		{"chapter_icon", iconValue(c.Icon)}, {"chapter_subtitle", valueOf(c.Subtitle, c.Pos)},
	}
}

func (p *pager) opener(c flow.Chapter) flow.Figure {
	figure := p.figure("a chapter", p.make("opener", nil, chapterNames(c)...))
	figure.Pos = c.Pos.Or(figure.Pos)
	return figure
}

func (p *pager) contentsEntry(e flow.Entry) flow.Figure {
	if e.Level > 1 {
		return nil
	}
	names := append(chapterNames(flow.Chapter{Number: e.Number, Title: e.Title, Icon: e.Icon}), named{"page", eval.NewCell(e.Page, diag.Pos{})})
	b := p.make("contents-entry", nil, names...)
	if b == nil {
		return nil
	}
	return &box.Figure{Subject: p.about("the contents"), Box: b}
}

func (p *pager) furniture(page flow.PageInfo) (items canvas.List) {
	names := append(chapterNames(page.Chapter),
		named{"page", eval.Int(page.Number)}, named{"pages", eval.Int(page.Count)},
		named{"left_page", eval.Bool(page.Left)}, named{"first_page", eval.Bool(page.Number == 1)},
		named{"opens_chapter", eval.Bool(page.Opens)}, named{"section", eval.Text(page.Section)})
	size, text := p.blank.Size, page.Text
	for _, part := range []struct {
		key  string
		area style.Rect
	}{
		{"background", style.Rect{W: size.W, H: size.H}},
		{"header", style.Rect{X: text.X, W: text.W, H: text.Y}},
		{"footer", style.Rect{X: text.X, Y: text.Y + text.H, W: text.W, H: size.H - text.Y - text.H}},
	} {
		b := p.make(part.key, &flow.Title{Text: page.Title}, names...)
		items = append(items, p.about("the "+part.key).Area(b, part.area, size, p.bleed())...)
	}
	return items
}
