package expand

import (
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/random"
	"kitpress/layout/doc"
)

// A finisher is the pass that fits a run's result to one document.
type finisher struct {
	*Expander
	job     Job
	heading *doc.Heading // the last one so far
	notes   map[*doc.Inset]*doc.Inset
	targets []target
	links   []reference
	rest    []doc.Block // what boxes had no room for
	randoms []*random.Table
	folded  *doc.Table // the last random one that was put in a box, where it is met again
}

func (x *Expander) finish(job Job, blocks []doc.Block) []doc.Block {
	if x.Problems.Stopped() {
		return nil
	}
	f := finisher{Expander: x, job: job}
	blocks = f.blocks(f.inRollBlocks(blocks))
	f.checkRandoms()
	if len(f.links) > 0 {
		f.resolveLinks()
	}
	if f.rest != nil {
		blocks = slices.Concat(blocks, []doc.Block{&doc.Break{Pos: f.rest[0].Place()}}, f.rest)
	}
	return blocks
}

func (f *finisher) blocks(blocks []doc.Block) []doc.Block {
	return mapped(blocks, func(old doc.Block) (doc.Block, bool) {
		block := f.block(old)
		return block, block != old
	})
}

func (f *finisher) block(block doc.Block) doc.Block {
	if box, ok := block.(*doc.Box); ok {
		if _, waiting := box.Design.(*undesigned); !waiting {
			return box // a template prints what has been finished before
		}
	}
	block = inside(f, f.rollable(block))
	switch block := block.(type) {
	case *doc.Heading:
		f.heading = new(*block)
		f.targets = append(f.targets, target{block.File, &f.heading.ID, f.heading})
		return f.heading
	case *doc.Box:
		f.design(block)
	case *doc.Table:
		if !f.hasRoomFor(block) {
			return &doc.Rule{Pos: block.Pos}
		}
	}
	return block
}

// MaxColumns leaves each column of a table 2 mm on the long side of A3.
const MaxColumns = 200

// hasRoomFor counts the cells that short rows leave out, which layout fills in.
func (f *finisher) hasRoomFor(table *doc.Table) bool {
	columns, cells := 0, 0
	for _, rows := range [][]doc.Row{table.Head, table.Body} {
		for _, row := range rows {
			columns, cells = max(columns, len(row.Cells)), cells+len(row.Cells)
			if columns > MaxColumns {
				f.Problems.Add(diag.Errorf(row.Pos.Or(table.Pos), "this table has more columns than the limit of %d on a page", MaxColumns).
					Hintf("split it into several tables"))
				return false
			}
		}
	}
	return f.Problems.Spend(partQuota, columns*(len(table.Head)+len(table.Body))-cells, table.Pos)
}

// MaxParagraph, in bytes, is 400 pages without a break. Setting one takes some hundred times its size.
const MaxParagraph = 2 << 20

func (f *finisher) spans(typed []doc.Span) []doc.Span {
	if bytesOf(typed) > MaxParagraph {
		f.Problems.Add(diag.Excessf(typed[0].Pos, "this paragraph is longer than the limit of %d MB", MaxParagraph>>20).
			Hintf("put blank lines between its parts"))
		return nil
	}
	spans := withQuotationMarks(typed, f.job.Language)
	for i := range spans {
		if span := &spans[i]; span.Kind != doc.Anchor && span.Kind != doc.Footnote && span.Kind != doc.CellLook && !needsResolving(span.Link) {
			continue
		}
		if same(spans, typed) {
			spans = slices.Clone(typed)
		}
		span := &spans[i]
		switch span.Kind {
		case doc.Anchor:
			f.targets = append(f.targets, target{span.Pos.File, &span.Text, nil})
		case doc.Footnote:
			span.Inset = f.note(span.Inset)
		case doc.CellLook:
			f.Problems.Add(diag.Errorf(span.Pos, "%s works only in a table's cell", span.Text).
				Hintf("move it into a cell, or for a tint into the ::: key under the table"))
		}
		if needsResolving(span.Link) {
			f.addLink(spans[i:])
		}
	}
	return spans
}

// note finishes a footnote once, however often the text refers to it.
func (f *finisher) note(typed *doc.Inset) *doc.Inset {
	if f.notes == nil {
		f.notes = map[*doc.Inset]*doc.Inset{}
	}
	if f.notes[typed] == nil {
		f.notes[typed] = &doc.Inset{Note: f.blocks(typed.Note)}
	}
	return f.notes[typed]
}

// undesigned stands for a box's design until the document is known.
type undesigned struct {
	diag.Pos
	scope *eval.Scope
}

var (
	// plainBoxes need no template.
	plainBoxes = []string{"wide", "keep", "aside", "side-by-side"}
	// admonitions are what other tools call a note.
	admonitions = []string{"tip", "hint", "info", "important", "warning", "caution", "danger", "attention", "success", "details"}
)

// lastHeading returns the words after which a box's fields are named.
func (f *finisher) lastHeading(at diag.Pos) eval.Value {
	var title []doc.Span
	if f.heading != nil {
		title, _ = f.heading.TitleAndHint()
	}
	return eval.NewCell(doc.Plain(title), at)
}

func (f *finisher) design(box *doc.Box) {
	if strings.EqualFold(box.Name, "secret") && f.job.Secret != nil {
		f.job.Secret(box.Pos)
	}
	waiting, _ := box.Design.(*undesigned)
	box.Design = nil
	if waiting == nil || f.job.Box == nil {
		return
	}
	if name := strings.ToLower(box.Name); !f.Kit && slices.Contains(admonitions, name) {
		box.Name = "note"
		if len(box.Title) == 0 {
			box.Title = []doc.Span{{Pos: box.Pos, Text: strings.ToUpper(name[:1]) + name[1:]}}
		}
	}
	// The scope may be that of a let column, but this reader reads what the template does.
	scope := waiting.scope.WithReads(f.job.Scope.Reads())
	box.Design = f.job.Box(box, scope.With("last_heading", f.lastHeading(box.Pos)))
	if continued, ok := box.Design.(*doc.Continued); ok {
		box.Design = continued.Block
		f.rest = append(f.rest, continued.Rest...)
	}
	if box.Design != nil || slices.Contains(plainBoxes, box.Name) {
		return
	}
	known := slices.Concat(plainBoxes, []string{"if", "each", "key", "roll"})
	if f.job.BoxNames != nil {
		known = append(known, f.job.BoxNames()...)
	}
	if !slices.Contains(known, box.Name) || !f.Kit && (box.Name == "if" || box.Name == "each") {
		problem := diag.Flawf(box.Pos, "unknown-box", "there is no box named %q here", box.Name).
			Hintf("write note, example or aside, or the name of a box in templates/").
			Suggest(box.Name, slices.DeleteFunc(known, func(name string) bool { return name == box.Name }))
		if f.Kit && (box.Name == "for" || box.Name == "foreach") {
			problem.Hintf("to repeat something, write each, as in ::: each r in roles")
		}
		f.Problems.Add(problem)
	}
}
