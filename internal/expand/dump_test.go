package expand

import (
	"fmt"
	"strings"

	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// dump writes a tree as indented text. A link within the document shows the
// line of the heading or anchor at which it arrives.
func dump(blocks []doc.Block) string {
	d := dumper{places: map[string]string{}}
	for block := range doc.All(blocks) {
		if heading, ok := block.(*doc.Heading); ok && heading.ID != "" {
			d.places[heading.ID] += fmt.Sprintf("%s:%d", heading.File.Name, heading.Line)
		}
		for spans := range doc.Texts(block) {
			for _, span := range spans {
				if span.Kind == doc.Anchor {
					d.places[span.Text] += fmt.Sprintf("%s:%d", span.Pos.File.Name, span.Pos.Line)
				}
			}
		}
	}
	return d.blocks(blocks)
}

type dumper struct{ places map[string]string }

var aligns = map[style.Align]string{style.AlignLeft: "(left)", style.AlignCenter: "(center)", style.AlignRight: "(right)"}

func (d dumper) blocks(blocks []doc.Block) string {
	var out strings.Builder
	line := func(format string, args ...any) {
		out.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
	}
	indented := func(blocks []doc.Block) {
		for text := range strings.Lines(d.blocks(blocks)) {
			out.WriteString("  " + text)
		}
	}
	for _, block := range blocks {
		switch b := block.(type) {
		case *doc.Paragraph:
			line("%s%s", aligns[b.Align], d.spans(b.Spans))
		case *doc.Heading:
			line("h%d %s", b.Level, d.spans(b.Spans))
		case *doc.Rule:
			line("rule")
		case *doc.Break:
			line("break %s", map[bool]string{true: "column", false: "page"}[b.Column])
		case *doc.Code:
			line("code %q", b.Text)
		case *doc.Picture:
			line("picture %s %s", picture(b.Image), d.spans(b.Caption))
		case *doc.Quote:
			line("quote")
			indented(b.Blocks)
		case *doc.Box:
			head := d.spans(b.Title)
			for _, slot := range b.Slots {
				head += fmt.Sprintf(" %s=[%s]", slot.Key, d.spans(slot.Value))
			}
			line("box %s %s", b.Name, head)
			indented(b.Blocks)
		case *doc.List:
			line("list %s", map[bool]string{true: fmt.Sprint("from ", b.Start)}[b.Ordered])
			for _, item := range b.Items {
				line("  - %s%s", map[bool]string{true: fmt.Sprintf("(done %v) ", item.Done)}[item.Task], d.inOneLine(item.Blocks))
			}
		case *doc.Definitions:
			for _, entry := range b.Entries {
				line("define %s = %s", d.spans(entry.Term), d.inOneLine(entry.Blocks))
			}
		case *doc.Table:
			line("table %s", d.spans(b.Caption))
			for _, row := range b.Head {
				line("  head %s", d.row(row))
			}
			for _, row := range b.Body {
				line("  %s", d.row(row))
			}
			for _, entry := range b.Key {
				line("  key (%s)%s = %s", entry.Tint, d.spans(entry.Label), d.spans(entry.Meaning))
			}
		default:
			line("UNEXPANDED %T", b)
		}
	}
	return out.String()
}

func (d dumper) inOneLine(blocks []doc.Block) string {
	return strings.ReplaceAll(strings.TrimSuffix(d.blocks(blocks), "\n"), "\n", " ¶ ")
}

func (d dumper) row(row doc.Row) string {
	text := "|"
	for _, cell := range row.Cells {
		text += " " + aligns[cell.Align]
		if cell.Header {
			text += "(head)"
		}
		if cell.ColSpan > 1 || cell.RowSpan > 1 {
			text += fmt.Sprintf("(%dx%d)", max(cell.ColSpan, 1), max(cell.RowSpan, 1))
		}
		if cell.Tint != "" {
			text += "(" + cell.Tint + ")"
		}
		text += d.inOneLine(cell.Blocks) + " |"
	}
	return text
}

func picture(image *doc.Image) string {
	text := strings.TrimSpace(image.Path + " " + image.Alt)
	if image.Width > 0 {
		text += fmt.Sprint(" ", image.Width)
	}
	if image.Percent > 0 {
		text += fmt.Sprintf(" %d%%", image.Percent)
	}
	if image.Form == nil {
		text += " missing"
	}
	return text
}

func (d dumper) spans(spans []doc.Span) string {
	var out strings.Builder
	open := ""
	for _, span := range spans {
		var looks []string
		for bit, name := range []string{"b", "i", "code", "struck", "u", "sup", "sub", "caps", "mark"} {
			if span.Marks&(1<<bit) != 0 {
				looks = append(looks, name)
			}
		}
		if span.Link != nil {
			looks = append(looks, "→"+span.Link.URL+d.places[span.Link.ID])
		}
		if look := strings.Join(looks, ","); look != open {
			if open != "" {
				out.WriteString("›")
			}
			if open = look; open != "" {
				out.WriteString("‹" + open + " ")
			}
		}
		switch span.Kind {
		case doc.Words:
			out.WriteString(strings.ReplaceAll(span.Text, "\u00a0", "·"))
		case doc.LineBreak:
			out.WriteString("↵")
		case doc.Icon:
			fmt.Fprintf(&out, "(icon %s)", picture(span.Inset.Image))
		case doc.InlineImage:
			fmt.Fprintf(&out, "(image %s)", picture(span.Inset.Image))
		case doc.Footnote:
			fmt.Fprintf(&out, "(note %s)", d.inOneLine(span.Inset.Note))
		case doc.Anchor:
			out.WriteString("⚓")
		case doc.IndexTerm:
			fmt.Fprintf(&out, "(index %s)", strings.Join(span.Inset.Term, "/"))
		case doc.Blank:
			fmt.Fprintf(&out, "(blank %+v)", *span.Inset.Blank)
		default:
			fmt.Fprintf(&out, "(UNEXPANDED %s)", span.Text)
		}
	}
	if open != "" {
		out.WriteString("›")
	}
	return out.String()
}
