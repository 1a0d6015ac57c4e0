package paperwork

import (
	"cmp"
	"path"
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/pack"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/parallel"
)

// A Line is things in a pack that have one title.
type Line struct {
	Item     string   `json:"item"`
	Title    string   `json:"title"`
	Subtitle string   `json:"subtitle,omitempty"`
	Count    int      `json:"count"`
	Serials  []string `json:"serials,omitempty"`

	run   *press.Run
	thing *press.Thing
}

// Lines returns what a holder gets, documents first.
func (o *Office) Lines(holder *pack.Holder) []Line {
	var documents, pieces []Line
	for _, h := range o.held[holder] {
		if lines := linesOf(h); h.copies[0].Thing.Book != nil {
			documents = append(documents, lines...)
		} else {
			pieces = append(pieces, lines...)
		}
	}
	return append(documents, pieces...)
}

func linesOf(h holding) (lines []Line) {
	index := map[[2]string]int{}
	for _, c := range h.copies {
		name := [2]string{h.run.NameOf(c.Thing), c.Thing.Subtitle}
		if _, known := index[name]; !known {
			index[name] = len(lines)
			lines = append(lines, Line{Item: h.run.Item.Name, Title: name[0], Subtitle: name[1], run: h.run, thing: c.Thing})
		}
		line := &lines[index[name]]
		line.Count++
		if c.Thing.Serial != "" {
			line.Serials = append(line.Serials, c.Thing.Serial)
		}
	}
	return lines
}

// Checklists returns the first page of each holder's pack, as one run with a
// copy for each, or nil after an error. It leaves out what an edit of the rules
// would change, such as page counts, so that it need not be reprinted.
func (o *Office) Checklists(holders []*pack.Holder) *press.Run {
	runs := make([]*press.Run, len(holders))
	parallel.Steps(o.Problems, "checklists", len(holders), func(i int) { runs[i] = o.checklist(holders[i]) })
	if slices.Contains(runs, nil) {
		return nil
	}
	copies := make([]press.Copy, len(holders))
	for i, run := range runs {
		copies[i] = run.Copies[0]
		copies[i].Holder, copies[i].Thing.Holder, copies[i].Thing.Readers = holders[i], holders[i], kit.Holder
	}
	return runs[0].Part(copies)
}

func (o *Office) checklist(holder *pack.Holder) *press.Run {
	lines := o.Lines(holder)
	type title struct {
		run  *press.Run
		text string
	}
	titles := map[title]int{}
	for _, line := range lines {
		titles[title{line.run, line.Title}]++
	}
	var records eval.List
	for _, line := range lines {
		var serials eval.List
		for _, serial := range line.Serials {
			serials = append(serials, eval.Text(serial))
		}
		alike := titles[title{line.run, line.Title}] > 1
		records = append(records, Record(Number("count", line.Count), Text("title", line.Title),
			Text("subtitle", line.Subtitle), Fact{"needs_subtitle", eval.Bool(alike)},
			Text("item", kit.Readable(line.Item)), Fact{"serials", serials},
			Fact{"token", eval.Bool(line.thing.IsToken())}, Fact{"picture", o.picture(line.thing)}))
	}
	run := o.Make("checklist", Facts{{"holder", holder.Row}, {"pack", o.envelope(holder)}, {"lines", records}})
	if run == nil {
		return nil
	} else if run.Things[0].Book == nil {
		o.Problems.Add(diag.Errorf(run.Item.Template.Pos, "a checklist must be a printed document").Hintf("use the template pack-cover or handout"))
		return nil
	}
	o.GuardFor(run, []*pack.Holder{holder})
	return run
}

// envelope returns what anyone may know of a holder.
func (o *Office) envelope(holder *pack.Holder) eval.Value {
	return Record(Text("id", holder.ID()), Text("key", holder.Key), Text("name", holder.Name), Flag("key_is_name", holder.Key == holder.Name),
		Text("table", holder.Table), Text("player", o.Packs.Public(holder.Row, "player")))
}

// picture returns a small piece itself, or else the thing's icon.
func (o *Office) picture(t *press.Thing) eval.Value {
	var form *canvas.Form
	if t.IsToken() {
		front := t.Piece.Front
		form = &canvas.Form{Size: front.Size,
			Items: canvas.List{&canvas.Group{Matrix: canvas.Identity, Clip: t.Piece.Cut,
				Items: canvas.List{&canvas.Use{Form: front, Matrix: canvas.Identity}}}}}
	} else if t.Icon != "" {
		form, _ = o.Art.Icon(t.Icon, diag.Pos{})
	}
	if form == nil {
		return eval.Text("")
	}
	return eval.Content{Spans: []doc.Span{{Kind: doc.Icon, Inset: &doc.Inset{Image: &doc.Image{Form: form}}}}}
}

// Pack returns a holder's checklist and documents as one file.
func (o *Office) Pack(holder *pack.Holder, checklist *press.Thing) *press.File {
	things := []*press.Thing{checklist}
	for _, h := range o.held[holder] {
		if h.copies[0].Thing.Book != nil {
			things = append(things, press.ThingsOf(h.copies)...)
		}
	}
	// What is the holder's alone comes before what everyone gets.
	slices.SortStableFunc(things[1:], func(a, b *press.Thing) int { return cmp.Compare(shared(a, holder), shared(b, holder)) })
	return &press.File{
		Result: press.Join(holder.Name, things...), Readers: kit.Holder, Holder: holder,
		Path: path.Join("packs", output.SafeName(holder.Table), output.SafeName(holder.Key)+".pdf"),
	}
}

func shared(t *press.Thing, holder *pack.Holder) int {
	if t.Holder == holder || t.Row.From(holder.Row) {
		return 0
	}
	return 1
}
