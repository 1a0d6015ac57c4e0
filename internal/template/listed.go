package template

import (
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// continuedItems is how many lines to write on fit half a sheet of paper, with their heading.
const continuedItems = 14

// A listing is the list or table in a Markdown box, for a template that draws each item itself.
type listing struct {
	heads eval.List
	items eval.List
}

// listed designs a box whose template has "holds". In a document, the items that
// it has no room for go into further boxes; a piece has no page for those.
func (f *Filled) listed(d *Design, in Input, b *doc.Box) doc.Block {
	all := f.listing(b)
	part := func(items eval.List, continued, more bool) *Filled {
		in := in
		in.Scope = in.Scope.With("heads", all.heads).With("listed", items).With("continued", eval.Bool(continued)).With("more", eval.Bool(more))
		return d.fill(in, f.look)
	}
	whole, room := part(all.items, false, false), len(all.items)
	if whole.refused {
		return whole.frame(nil)
	}
	whole.option("holds", whole.scope, func(r *reader, text string) {
		if n, err := strconv.Atoi(text); err == nil && n > 0 {
			room = n
		} else if text != "all" {
			r.problem = mistake("%q is not a number of lines", text).Hintf("write a whole number from 1 up")
		}
	})
	if room >= len(all.items) || f.template.Kind != Document {
		return whole.frame(nil)
	}
	continued := &doc.Continued{Block: part(all.items[:room], false, true).frame(nil)}
	for items := range slices.Chunk(all.items[room:], continuedItems) {
		continued.Rest = append(continued.Rest, part(items, true, false).frame(nil))
	}
	return continued
}

func (f *Filled) listing(b *doc.Box) (l listing) {
	line := func(blocks []doc.Block) []doc.Span {
		spans, ok := spansOf(eval.Content{Blocks: blocks})
		if !ok {
			f.Problems.Add(diag.Errorf(blocks[len(blocks)-1].Place().Or(b.Pos), "each item of a %s box is one line of text", b.Name).
				Hintf("make this an item of its own"))
		}
		return spans
	}
	for _, block := range b.Blocks {
		table, _ := block.(*doc.Table)
		switch list, _ := block.(*doc.List); {
		case list != nil && l.heads == nil:
			for _, item := range list.Items {
				spans := line(item.Blocks)
				l.items = append(l.items, listedItem(item.Pos, item.Done, spans, spans))
			}
		case table != nil && len(b.Blocks) == 1 && len(table.Head) == 1 && len(table.Caption)+len(table.Key) == 0:
			l.heads = eval.List{}
			for _, cell := range table.Head[0].Cells {
				head := eval.NewMap()
				head.Set("label", valueOf(line(cell.Blocks), table.Pos))
				head.Set("align", eval.Text(map[style.Align]string{style.AlignCenter: "center", style.AlignRight: "right"}[cell.Align]))
				l.heads = append(l.heads, head)
			}
			for _, row := range table.Body {
				cells := make([][]doc.Span, len(l.heads))
				if len(row.Cells) > len(cells) {
					f.Problems.Add(diag.Errorf(row.Pos, "this row has more cells than its table has heads").Hintf("add a head, or remove a cell"))
				}
				for i := range min(len(row.Cells), len(cells)) {
					cells[i] = line(row.Cells[i].Blocks)
				}
				l.items = append(l.items, listedItem(row.Pos, false, cells[0], cells...))
			}
		default:
			f.Problems.Add(diag.Errorf(block.Place().Or(b.Pos),
				"a %s box holds one list, or one table with a row of heads, and nothing else", b.Name).
				Hintf(`start each item with "- ", and move other text out of the box`))
		}
	}
	return l
}

// listedItem takes apart a line such as ":lion: Courage *roll d6*: 12".
func listedItem(at diag.Pos, ticked bool, spans []doc.Span, cells ...[]doc.Span) eval.Value {
	item := eval.NewMap()
	var icon, label, note, value []doc.Span
	if len(spans) > 0 && spans[0].Kind == doc.Icon {
		icon, spans = spans[:1], spans[1:]
	}
	for i, span := range spans {
		if span.Marks&doc.Italic != 0 {
			span.Marks &^= doc.Italic
			note = append(note, span)
			continue
		}
		// A colon in a cell's text is the cell's own.
		before, after, parted := strings.Cut(span.Text, ":")
		if !parted || span.Kind != doc.Words || span.Marks&doc.Verbatim != 0 {
			label = append(label, span)
			continue
		}
		span.Text = before
		label = append(label, span)
		span.Text = after
		value = append([]doc.Span{span}, spans[i+1:]...)
		break
	}
	item.Set("icon", valueOf(icon, at))
	item.Set("label", valueOf(trimmed(label), at))
	item.Set("name", eval.NewCell(doc.Plain(label), at))
	item.Set("note", valueOf(trimmed(note), at))
	item.Set("value", valueOf(trimmed(value), at))
	item.Set("ticked", eval.Bool(ticked))
	values := make(eval.List, len(cells))
	for i, cell := range cells {
		values[i] = valueOf(cell, at)
	}
	item.Set("cells", values)
	return item
}

// trimmed returns spans without space at either end.
func trimmed(spans []doc.Span) []doc.Span {
	for len(spans) > 0 && isSpace(spans[:1]) {
		spans = spans[1:]
	}
	for len(spans) > 0 && isSpace(spans[len(spans)-1:]) {
		spans = spans[:len(spans)-1]
	}
	spans = slices.Clone(spans)
	if len(spans) > 0 {
		spans[0].Text = strings.TrimLeft(spans[0].Text, " ")
		last := &spans[len(spans)-1]
		last.Text = strings.TrimRight(last.Text, " ")
	}
	return spans
}
