package press

import (
	"slices"
	"strings"

	"kitpress/internal/art"
	"kitpress/internal/data"
	"kitpress/internal/eval"
	"kitpress/internal/expand"
	"kitpress/internal/kit"
	"kitpress/internal/source"
	"kitpress/internal/template"
	"kitpress/layout/doc"
)

// Deck returns what became of the columns of a lone table.
func (r *Run) Deck() kit.DeckPlan {
	if len(r.Things) == 0 {
		return kit.DeckPlan{}
	}
	return r.Things[0].design.deck
}

func cellOf(scope *eval.Scope, column string) *eval.Cell {
	row := scope.Row()
	value, _ := scope.Cell(row, column, row.Pos)
	if cell, ok := value.(*eval.Cell); ok {
		return cell
	}
	text, _ := scope.Print(value, row.Pos)
	return eval.NewCell(text, row.Pos)
}

// planDeck shares a lone table's columns out over a design.
func (p *Press) planDeck(item *kit.Item, d *design) kit.DeckPlan {
	face := kit.Face{Columns: d.columns, HasText: d.HasBody(), Letters: d.Room()}
	for _, slot := range d.template.Slots() {
		if !slices.ContainsFunc(item.Slots, func(given source.Entry) bool { return template.SameSlot(given.Key, slot) }) {
			face.Slots = append(face.Slots, data.Name(slot))
		}
	}
	face.Try = func(slot string, cell data.Cell) (err error) {
		switch {
		case strings.HasSuffix(slot, "color"):
			err = d.CheckColor(cell.Text)
		case strings.HasSuffix(slot, "icon"):
			if !p.Art.HasIcon(cell.Text) && p.Art.IconFile(cell.Text) == "" {
				_, err = p.Art.Icon(cell.Text, cell.Pos)
			}
		case (slot == "image" || art.IsPicture(cell.Text)) && p.Art.ImageFile("", cell.Text) == "":
			_, err = p.Art.Image("", cell.Text, cell.Pos)
		}
		return err
	}
	plan := item.Deck.Plan(face)
	for _, err := range plan.Missing {
		p.Problems.Add(err)
	}
	return plan
}

func (p *Press) deckSlots(plan kit.DeckPlan, scope *eval.Scope) map[string]template.Slot {
	slots := map[string]template.Slot{}
	for _, column := range plan.Slots {
		if column.Header == "" {
			slots[column.Slot] = template.Slot{}
		} else if !column.Guessed && len(column.Unusable) == 0 {
			continue // the template takes it by itself
		} else if cell := cellOf(scope, column.Header); column.Unusable[cell.Text] {
			slots[column.Slot] = template.Slot{}
		} else {
			slots[column.Slot] = template.Slot{Value: cell, Pos: cell.Pos}
		}
	}
	if plan.Wordy {
		slots[kit.TitlePlaceSlot] = template.Slot{Value: eval.Text("top")}
	}
	var values eval.List
	for _, column := range plan.Values {
		cell := cellOf(scope, column.Header)
		if cell.Text == "" || column.Ticks && !kit.IsTick(cell.Text) {
			continue
		}
		value := eval.NewMap()
		value.Set("label", eval.Text(kit.Readable(column.Header)))
		value.Set("value", cell)
		if column.Ticks {
			value.Set("value", eval.Text(""))
		}
		value.Set("run-on", eval.Bool(column.RunOn))
		values = append(values, value)
	}
	if values != nil {
		slots[kit.ValuesSlot] = template.Slot{Value: values, Pos: scope.Row().Pos}
	}
	return slots
}

func (p *Press) deckText(plan kit.DeckPlan, job expand.Job) (blocks []doc.Block) {
	for _, column := range plan.Text {
		cell := cellOf(job.Scope, column.Header)
		if cell.Text == "" {
			continue
		}
		text := p.expander.Cell(job, cell.Text, cell.Pos)
		if column.Italic {
			text = italic(text)
		}
		if column.Labelled {
			text = labelled(text, doc.Span{Pos: cell.Pos, Text: kit.Readable(column.Header) + ": ", Marks: doc.Bold | doc.Verbatim})
		}
		blocks = append(blocks, text...)
	}
	return blocks
}

// labelled returns blocks that start with a label.
func labelled(blocks []doc.Block, label doc.Span) []doc.Block {
	first := &doc.Paragraph{Pos: label.Pos, Spans: []doc.Span{label}}
	if len(blocks) > 0 {
		if paragraph, ok := blocks[0].(*doc.Paragraph); ok {
			first.Spans = append(first.Spans, paragraph.Spans...)
			blocks = blocks[1:]
		}
	}
	return append([]doc.Block{first}, blocks...)
}

// italic returns blocks with their paragraphs in italics.
func italic(blocks []doc.Block) []doc.Block {
	slanted := make([]doc.Block, len(blocks))
	for i, block := range blocks {
		slanted[i] = block
		if paragraph, ok := block.(*doc.Paragraph); ok {
			copied := *paragraph
			copied.Spans = append([]doc.Span(nil), paragraph.Spans...)
			for j := range copied.Spans {
				copied.Spans[j].Marks |= doc.Italic
			}
			slanted[i] = &copied
		}
	}
	return slanted
}
