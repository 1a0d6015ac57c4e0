package press

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/expand"
	"kitpress/internal/kit"
	"kitpress/internal/pack"
	"kitpress/internal/setting"
	"kitpress/internal/source"
	"kitpress/internal/template"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
	"kitpress/layout/impose"
	"kitpress/layout/style"
)

// A Thing is one document or piece, laid out.
type Thing struct {
	Row     *pack.Row
	Holder  *pack.Holder // if it is made for that holder alone
	Serial  string       // if it is numbered
	Readers kit.Readers

	Title, Subtitle, Icon string
	Settings              *setting.Settings
	Sheet                 *style.Sheet
	Blocks                []doc.Block
	Book                  *flow.Book    // of a document that is printed
	Piece                 *impose.Piece // of a piece that is printed
	Reads                 eval.Reads

	design       *design
	laidOut      bool
	filled       *template.Filled
	master       *flow.Master // of a document that is printed
	countedPages int          // against the limits
	mu           sync.Mutex   // page furniture is filled in on several goroutines
	secretBox    diag.Pos
}

// Kind says whether the thing is a document or a piece.
func (t *Thing) Kind() template.Kind { return t.design.template.Kind }

// largestToken is the size up to which a piece is a counter or a coin.
var largestToken = style.MM(32)

// IsToken reports whether the thing is a small piece.
func (t *Thing) IsToken() bool {
	return t.Piece != nil && max(t.Piece.Front.Size.W, t.Piece.Front.Size.H) <= largestToken
}

// Slot returns the plain text in one of the template's slots.
func (t *Thing) Slot(name string) string { return t.filled.Slot(name) }

// Customised reports whether the thing's template or theme is the kit's own.
func (t *Thing) Customised() bool { return t.design.Customised() }

// TemplateName returns the name of the thing's template.
func (t *Thing) TemplateName() string { return t.design.template.Name }

// SlotColumns returns the columns from which the template would fill its slots.
func (t *Thing) SlotColumns() []string { return t.design.columns }

// GivenSettings returns those that the user gave, the weakest first.
func (t *Thing) GivenSettings() []setting.Entry { return t.design.given }

// fill works out the text of a thing for a copy. It leaves the design nil after an error.
func (p *Press) fill(t *Thing, plan *pack.Plan, c pack.Copy) {
	item := plan.Item
	scope := p.scope(t, plan, c)
	d := p.design(item, scope, plan.Scope.WithReads(&t.Reads))
	if d == nil {
		return
	}
	t.Reads.Note(item.RowsPos(), c.Row.Existence()...)
	t.Settings, t.Readers = d.settings, item.Readers
	if t.Readers == "" {
		t.Readers = kit.Public
		if item.Give != nil && d.template.Kind == template.Document {
			t.Readers = kit.Holder
		}
	}

	var filled *template.Filled
	job := expand.Job{Scope: scope, Language: d.settings.Language, BoxNames: func() []string { return filled.BoxNames() }}
	job.Box = func(box *doc.Box, scope *eval.Scope) doc.Block { return filled.Box(box, scope) }
	job.Secret = func(at diag.Pos) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.secretBox = t.secretBox.Or(at)
	}
	filled = d.Fill(template.Input{
		What: describe(item, c.Row), Pos: c.Row.Pos.Or(item.Pos), Scope: scope, Row: c.Row.Row, Slots: p.slots(plan, d, scope),
		Markdown: func(text string, at diag.Pos, scope *eval.Scope) []doc.Block {
			job := job
			job.Scope = scope
			return p.expander.Text(job, text, at)
		},
	})
	t.Blocks, t.Sheet = p.body(item, d, job), filled.Sheet()
	t.Title, t.Subtitle, t.Icon, t.filled = filled.Slot("title"), filled.Slot("subtitle"), filled.Slot("icon"), filled
	t.design = d
}

func (p *Press) layOut(t *Thing, item *kit.Item, c pack.Copy) {
	d, filled := t.design, t.filled
	switch {
	case item.Bought:
	case d.template.Kind == template.Piece:
		piece := filled.Piece(t.Blocks)
		t.Piece = &impose.Piece{Front: piece.Front, Back: piece.Back, Cut: piece.Cut,
			Safe: piece.Safe, Fullness: piece.Tightness / 10, Name: cmp.Or(c.Row.Key(), item.Name)}
	default:
		if p.Revise != nil {
			t.Blocks = p.Revise(item, c, t.Blocks)
		}
		master := *t.master
		master.Pos, master.Fallback = item.Pos, kit.Readable(item.Name)
		t.Book = flow.Pages(flow.Env{Fonts: p.Fonts, Sheet: t.Sheet, Problems: p.Problems}, master, t.Blocks)
		more := diag.Unforeseen(t.countedPages, len(t.Book.Pages))
		p.Problems.Spend(pageQuota, more, item.Pos)
		t.countedPages += more
		t.Book.Author, t.Title = p.Kit.Credits, cmp.Or(t.Title, t.Book.Title)
		if t.Settings.Stamp && !p.Kit.Lone {
			p.stamp(t, master.Mirrored)
		}
	}
	if !d.settings.Fillable {
		t.dropFields()
	}
	t.laidOut = true
}

func (t *Thing) dropFields() {
	if t.Piece != nil {
		t.Piece.Front, t.Piece.Back = t.Piece.Front.WithoutFields(), t.Piece.Back.WithoutFields()
	}
	if t.Book != nil {
		for _, page := range t.Book.Pages {
			page.Items = page.Items.WithoutFields()
		}
	}
}

// scope returns the names for a copy. Those that tell it from other copies
// leave their mark on the thing when they are read.
func (p *Press) scope(t *Thing, plan *pack.Plan, c pack.Copy) *eval.Scope {
	scope := plan.RowScope(c.Row, "").WithReads(&t.Reads)
	holder := func() (*eval.Row, error) {
		switch {
		case plan.Item.Give == nil:
			return nil, diag.Errorf(diag.Pos{}, "this has no holder, because nobody is given it").
				Hintf(`add give: to the front matter, and under it for example "roles: 1"`)
		case c.Holder == nil || plan.Item.Download:
			return nil, diag.Errorf(diag.Pos{}, "%s is made for each holder, so it cannot have loose copies or be a download", plan.Item.Name).
				Hintf("remove spare, copies and download, or do not use holder and own here")
		}
		t.mu.Lock()
		defer t.mu.Unlock()
		t.Holder = c.Holder
		return c.Holder.Row, nil
	}
	if plan.Item.Give != nil || !scope.Has("holder") {
		scope = scope.WithLazy("holder", func(*eval.Scope) (eval.Value, error) { return holder() })
	}
	if plan.Item.Give != nil {
		scope = scope.WithLazy("own", func(*eval.Scope) (eval.Value, error) {
			row, err := holder()
			return eval.Bool(err == nil && c.Row.From(row)), err
		})
	}
	return scope.WithFuncs(map[string]eval.Func{"serial": func(call *eval.Call) (eval.Value, error) {
		if err := call.Want(0, 0, "serial()"); err != nil {
			return nil, err
		}
		serial, err := plan.Serial(c)
		t.mu.Lock()
		defer t.mu.Unlock()
		t.Serial = serial
		return eval.Text(serial), err
	}, "readable": func(call *eval.Call) (eval.Value, error) {
		row, err := holder()
		if err != nil {
			return nil, diag.Errorf(call.Pos, "readable needs to know who reads this copy").
				Hintf("use it in an item that has give, and no loose copies")
		}
		return p.readable(call, row)
	}})
}

func (p *Press) slots(plan *pack.Plan, d *design, scope *eval.Scope) map[string]template.Slot {
	item, slots := plan.Item, p.deckSlots(d.deck, scope)
	if d.takesTitleFrom(plan) {
		value, _ := scope.Cell(scope.Row(), plan.Naming, item.RowsPos())
		slots["title"] = template.Slot{Value: value}
	}
	for _, field := range item.Slots {
		slot := template.Slot{Text: field.Value.Text, Pos: field.Value.Pos.Or(field.Pos)}
		if item.Foreign {
			slot.Value = eval.FromYAML(field.Value)
		} else if field.Value.Kind == source.List || field.Value.Kind == source.Map {
			slot.Node = field.Value
		}
		slots[field.Key] = slot
	}
	return slots
}

// takesTitleFrom reports whether the plan's naming column stands in for "name".
// A printed document has its first heading for that.
func (d *design) takesTitleFrom(plan *pack.Plan) bool {
	return plan.Naming != "" && (d.template.Kind == template.Piece || plan.Item.Bought) && slices.Contains(d.columns, "name") &&
		!slices.ContainsFunc(d.columns, func(column string) bool { return template.SameSlot(column, plan.Naming) }) &&
		!slices.ContainsFunc(plan.Item.Slots, func(slot source.Entry) bool { return template.SameSlot(slot.Key, "title") })
}

func (p *Press) body(item *kit.Item, d *design, job expand.Job) []doc.Block {
	switch {
	case item.Deck != nil:
		return p.deckText(d.deck, job)
	case item.Builtin != nil:
		return p.expander.Source(job, item.Builtin)
	case len(item.Files) == 1 && item.Line > 0:
		return p.expander.File(job, item.Files[0])
	}
	return p.expander.Book(job, item.Files)
}

// describe names a thing in a message.
func describe(item *kit.Item, row *pack.Row) string {
	if !item.Repeats() || row.Key() == "" {
		return item.Name
	}
	return `"` + row.Key() + `" in ` + item.Name
}

func list(words []string) string { return strings.Join(words, ", ") }
