package press

import (
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/eval"
	"kitpress/internal/expand"
	"kitpress/internal/kit"
	"kitpress/internal/template"
	"kitpress/layout/doc"
)

// valuesSlot takes a lone table's short columns, each with a label and a value.
const valuesSlot = "values"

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

func (p *Press) deckSlots(plan kit.DeckPlan, scope *eval.Scope) map[string]template.Slot {
	slots := map[string]template.Slot{}
	if plan.Title != "" {
		cell := cellOf(scope, plan.Title)
		slots["title"] = template.Slot{Value: cell, Pos: cell.Pos}
	}
	var values eval.List
	for _, column := range plan.Values {
		cell := cellOf(scope, column)
		if cell.Text == "" {
			continue
		}
		value := eval.NewMap()
		value.Set("label", eval.Text(kit.Readable(column)))
		if value.Set("value", cell); plan.Ticked[column] {
			value.Set("value", eval.Text(""))
		}
		values = append(values, value)
	}
	if values != nil {
		slots[valuesSlot] = template.Slot{Value: values, Pos: scope.Row().Pos}
	}
	return slots
}

func (p *Press) deckText(plan kit.DeckPlan, job expand.Job) (blocks []doc.Block) {
	for _, column := range plan.Text {
		cell := cellOf(job.Scope, column)
		if cell.Text == "" {
			continue
		}
		text := p.expander.Cell(job, cell.Text, cell.Pos)
		if strings.HasPrefix(data.Name(column), "flavo") {
			text = italic(text)
		}
		blocks = append(blocks, text...)
	}
	return blocks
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
