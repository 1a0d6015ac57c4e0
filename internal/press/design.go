package press

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/setting"
	"kitpress/internal/template"
	"kitpress/layout/impose"
)

// A design is a template with an item's settings.
type design struct {
	*template.Design
	template *template.Template
	settings *setting.Settings
	given    []setting.Entry
	columns  []string
	deck     kit.DeckPlan
}

type designKey struct {
	item  *kit.Item
	given string // the template's name and the settings
}

// perRow are the settings that may differ between the things in one file.
var perRow = []string{"theme", "language", "large-print", "ink", "size", "orientation", "shape",
	"columns", "font-size", "min-font-size", "justify", "hyphenate", "cover", "contents", "fillable"}

// design returns the one for a row, or nil after an error. kitScope has no row.
func (p *Press) design(item *kit.Item, rowScope, kitScope *eval.Scope) *design {
	name, err := item.Template.Print(rowScope)
	if err != nil {
		p.Problems.Add(err)
		return nil
	}
	given := name
	var entries []setting.Entry
	for _, field := range item.Settings {
		text, err := printSetting(field.Key, field.Phrase, rowScope, kitScope)
		p.Problems.Add(err)
		if _, typed := field.Phrase.Constant(); err == nil && (typed || text != "") {
			entries = append(entries, setting.Entry{Key: field.Key, Text: text, Pos: field.Phrase.Pos})
			given = given + "\x00" + field.Key + "=" + text
		}
	}
	return p.designs.Get(designKey{item, given}, func() *design { return p.newDesign(item, strings.TrimSpace(name), entries) })
}

func printSetting(key string, phrase *eval.Phrase, rowScope, kitScope *eval.Scope) (string, error) {
	if slices.Contains(perRow, key) {
		return phrase.Print(rowScope)
	}
	text, err := phrase.Print(kitScope)
	if errors.Is(err, eval.ErrNoColumn) {
		if _, withRow := phrase.Print(rowScope); withRow == nil {
			return "", diag.Errorf(phrase.Pos, "%s is the same for the whole item, so it cannot come from a row or a holder", key).
				Hintf("make an item for each %s, and choose its rows with where", key)
		}
	}
	return text, err
}

func (p *Press) newDesign(item *kit.Item, name string, entries []setting.Entry) *design {
	for _, entry := range entries {
		p.Problems.Add(entry.Check())
	}
	t := p.templates.Template(cmp.Or(name, "book"), item.Template.Pos)
	if t == nil {
		return nil
	}
	for _, entry := range entries {
		if !item.Foreign && !slices.ContainsFunc(p.Kit.Overrides, func(e setting.Entry) bool { return e.Key == entry.Key }) {
			p.checkUse(t, entry)
		}
	}
	given := slices.Concat(p.reaching(item, p.Kit.Settings), entries, p.reaching(item, p.Kit.Overrides))
	d := &design{template: t, settings: setting.Resolve(t.Settings, given), given: given, columns: append(t.Slots(), t.Columns()...)}
	if t.Kind == template.Piece && d.settings.Labels != "" {
		stock, err := impose.FindStock(d.settings.Labels, d.settings.Pos("labels"))
		if err != nil {
			p.Problems.Add(err)
			return nil
		}
		fit(d.settings, stock, setting.Resolve(given))
	}
	if d.Design = t.Design(d.settings, p.Kit.Title, p.Kit.Credits); d.Design == nil {
		return nil
	}
	if item.Deck != nil {
		d.deck = p.planDeck(item, d)
	}
	return d
}

// fit makes pieces as large as the labels of a stock, unless the user has chosen otherwise.
func fit(s *setting.Settings, stock impose.Stock, user *setting.Settings) {
	s.Paper = stock.Paper
	if _, given := user.Given("size"); !given {
		s.Size, s.Orientation = stock.Size, user.Orientation
	}
	if _, given := user.Given("shape"); !given {
		s.Shape = "rectangle"
		if stock.Round {
			s.Shape = "round"
		}
	}
}

// kitWide are the settings that reach paperwork too. One such as "size" or
// "labels" is meant for the kit's own items.
var kitWide = []string{"paper", "theme", "language", "seed", "ink", "stamp", "back-offset"}

func (p *Press) reaching(item *kit.Item, entries []setting.Entry) []setting.Entry {
	if slices.Contains(p.Kit.Items, item) {
		return entries
	}
	return slices.DeleteFunc(slices.Clone(entries), func(e setting.Entry) bool {
		forPlayers := e.Key == "large-print" && item.Name == "checklist"
		return !forPlayers && !slices.Contains(kitWide, e.Key)
	})
}
