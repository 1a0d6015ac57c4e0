package flow

import (
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// tableKey sets the meanings of the tints, in as many columns as fit.
func (s setter) tableKey(table *doc.Table) {
	if len(table.Key) == 0 {
		return
	}
	look, looks := s.get("table-key"), cellLooks{s, 1000, false, map[string]*style.Block{}}
	em := look.Size
	labels, meanings := make([]prepared, len(table.Key)), make([]prepared, len(table.Key))
	patch, widest := 3*em, em
	for i, entry := range table.Key {
		labels[i] = s.prepare(s.inline(entry.Label, &looks.of("table-key", entry.Tint).Text, table.Pos),
			text.Options{Language: s.Sheet.Language, Align: style.AlignCenter})
		meanings[i] = s.prepare(s.inline(entry.Meaning, &look.Text, table.Pos), text.Options{Language: s.Sheet.Language})
		if labels[i].Paragraph != nil {
			patch = min(max(patch, labels[i].MaxWidth+em), s.width/3)
		}
		if meanings[i].Paragraph != nil {
			widest = max(widest, meanings[i].MaxWidth)
		}
	}
	columns := max(min(int(s.width/(patch+min(widest, 11*em)+em)), len(table.Key)), 1)
	width := s.width / length(columns)
	s.g.space = max(look.Above, em/2)
	for from := 0; from < len(table.Key); from += columns {
		b := &band{pos: table.Pos}
		var patches []paintedCell
		for i := from; i < min(from+columns, len(table.Key)); i++ {
			x := s.x + length(i-from)*width
			label := s.cellStrips(&gridCell{simple: true, text: labels[i]}, patch, &doc.Row{Pos: table.Pos})
			meaning := s.cellStrips(&gridCell{simple: true, text: meanings[i]}, width-patch-em*3/2, &doc.Row{Pos: table.Pos})
			b.lanes = append(b.lanes, lane{style.Point{X: x, Y: em / 4}, label}, lane{style.Point{X: x + patch + em/2, Y: em / 4}, meaning})
			height := max(heightOf(label), look.Leading) + em/2
			patches = append(patches, paintedCell{style.Rect{X: x, W: patch, H: height}, looks.of("table-key", table.Key[i].Tint), true})
			b.height = max(b.height, height, heightOf(meaning)+em/2)
		}
		b.behind = cellBackgrounds(style.Rect{}, style.Color{}, patches, nil, style.Stroke{})
		s.g.hold(kept)
		s.addBand(b, inTable)
	}
}
