package expand

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/layout/doc"
)

// key gives the table above the entries of a key block, and tints the cells
// that say what one of the labels says.
func (r *run) key(s *sequence, box *doc.Box) {
	const example = `- {{ tint("Hit", "good") }} Your rival takes a hit.`
	if n := len(s.blocks); n > 1 && captionOf(s.last()) != nil {
		defer s.add(s.last())
		s.blocks, s.ownsLast = slices.Clone(s.blocks[:n-1]), false
	}
	table := s.lastTable()
	if table == nil {
		r.Problems.Add(diag.Errorf(box.Pos, "this key follows no table").Hintf("put it straight after the table whose cells it explains"))
		return
	}
	if len(box.Title)+len(box.Slots) > 0 {
		r.Problems.Add(diag.Errorf(box.Pos, "a key has no title").Hintf("write ::: key alone on its line"))
	}
	tints := map[string]string{}
	for _, block := range box.Blocks {
		list, ok := block.(*doc.List)
		if !ok {
			r.Problems.Add(diag.Errorf(block.Place(), "a key holds only a list").Hintf("for example: %s", example))
			continue
		}
		for _, item := range list.Items {
			only := doc.OnlyParagraph(item.Blocks)
			if only == nil || !slices.ContainsFunc(only.Spans, isCellLook) {
				r.Problems.Add(diag.Errorf(item.Pos, "an entry of a key is one line that starts with a tint").Hintf("for example: %s", example))
				continue
			}
			end := slices.IndexFunc(only.Spans, isCellLook)
			entry := doc.KeyEntry{Tint: only.Spans[end].Inset.Cell.Tint, Label: only.Spans[:end:end], Meaning: without(only.Spans[end:], isCellLook)}
			table.Key = append(table.Key, entry)
			tints[doc.Plain(entry.Label)] = entry.Tint
		}
	}
	table.Body = mappedCells(table.Body, func(cell doc.Cell) (doc.Cell, bool) {
		only := doc.OnlyParagraph(cell.Blocks)
		if only == nil || cell.Header || cell.Tint != "" {
			return cell, false
		}
		cell.Tint = tints[doc.Plain(only.Spans)]
		return cell, cell.Tint != ""
	})
}
