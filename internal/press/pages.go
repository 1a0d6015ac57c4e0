package press

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/pack"
	"kitpress/internal/template"
	"kitpress/layout/impose"
)

const (
	// MaxPages is how many pages of documents a build may lay out: 40 for each of 1,000 players.
	MaxPages = 40_000
	// MaxPackPages is how many its packs may hold: 250 in each of 1,000.
	MaxPackPages = 250_000
	// MaxSheets is how many its pieces may fill: 200 reams.
	MaxSheets = 100_000
)

var (
	pageQuota = &diag.Quota{Most: MaxPages, What: "pages of documents",
		Hint: "check this item's each, its page breaks and its size, or build some items at a time with --only"}
	packPageQuota = &diag.Quota{Most: MaxPackPages, What: "pages in packs",
		Hint: "each pack holds all of its documents; give this one to fewer holders, or print it loose with copies"}
	sheetQuota = &diag.Quota{Most: MaxSheets, What: "sheets of pieces",
		Hint: "check this item's copies and its size, or build some items at a time with --only"}
)

// spendPackPages counts the pages of each holder's things that it has not counted before.
func (p *Press) spendPackPages(draft *Draft, things []*Thing) {
	// An item with personal documents has a file for each holder, even without packs.
	if !p.MakesPacks && !slices.ContainsFunc(things, func(t *Thing) bool { return t.Holder != nil }) {
		return
	}
	pages := 0
	for i, c := range draft.copies {
		if c.Holder != nil && c.Number == 1 {
			pages += things[i].countedPages
		}
	}
	p.Problems.Spend(packPageQuota, pages-draft.packPages, draft.plan.Item.Pos)
	draft.packPages = pages
}

// foreseeSheets estimates how many the pieces fill, as if no paper were wasted.
func foreseeSheets(copies []pack.Copy, things []*Thing) int {
	const whole = 1000
	filled, fresh := 0, map[*pack.Holder]bool{}
	for i, t := range things {
		if t.design == nil || t.Kind() != template.Piece {
			continue
		}
		s, size := t.Settings, t.Settings.TrimSize()
		fit := int(s.Paper.W * s.Paper.H / max(size.W*size.H, 1))
		if cells := s.Grid.Columns * s.Grid.Rows; cells > 0 {
			fit = cells
		}
		filled += whole / max(fit, 1)
		if impose.Order(s.Sheets) == impose.ByHolder {
			fresh[copies[i].Holder] = true
		}
	}
	return max(filled/whole, len(fresh))
}
