package reprint

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/paperwork"
	"kitpress/internal/press"
)

// A step is one line of a pack's swap list.
type step struct {
	line
	out, in int
	serials []string
}

// A line is what makes two moves one step.
type line struct {
	change          *Change
	title, subtitle string
	other           string // the pack that copies come from or go to
}

// stepsByPack merges moves, so that an old copy out and a new one in is one step.
func stepsByPack(changes []*Change) map[string][]*step {
	type place struct {
		pack string
		line
	}
	steps, index := map[string][]*step{}, map[place]*step{}
	find := func(pack string, l line, serial string) *step {
		s := index[place{pack, l}]
		if s == nil {
			s = &step{line: l}
			index[place{pack, l}], steps[pack] = s, append(steps[pack], s)
		}
		if serial != "" && !slices.Contains(s.serials, serial) {
			s.serials = append(s.serials, serial)
		}
		return s
	}
	for _, change := range changes {
		for _, move := range change.Moves {
			t := move.Thing
			if move.From != "" {
				find(move.From, line{change, t.Title, t.Subtitle, move.To}, t.Serial).out += move.Count
			}
			if move.To != "" {
				find(move.To, line{change, t.Title, t.Subtitle, move.From}, t.Serial).in += move.Count
			}
		}
	}
	return steps
}

func (c *Change) title() string { return kit.Readable(strings.Trim(c.Name, "()")) }

func (s *Snapshot) swapFacts(record *Record, changes []*Change, files []*press.File, patches eval.List) paperwork.Facts {
	names, steps := merged(record.Holders, s.Holders), stepsByPack(changes)
	// Packs that go come first, so that what they hand on is at hand.
	order := slices.DeleteFunc(slices.Sorted(maps.Keys(steps)), func(id string) bool { return id == loose || s.Holders[id] != "" })
	for _, holder := range s.press.Packs.Holders {
		order = append(order, holder.ID())
	}
	var packs, void, jobs eval.List
	for _, id := range append(order, loose) {
		var lines eval.List
		for _, st := range steps[id] {
			alike := slices.ContainsFunc(steps[id], func(other *step) bool { return other.title == st.title && other.subtitle != st.subtitle })
			lines = append(lines, paperwork.Record(paperwork.Number("out", st.out), paperwork.Number("put", st.in), paperwork.Text("item", st.change.title()),
				paperwork.Text("title", st.title), paperwork.Text("subtitle", st.subtitle), paperwork.Flag("needs_subtitle", alike),
				paperwork.Text("serials", strings.Join(st.serials, ", ")), paperwork.Text("other", cmp.Or(names[st.other], st.other)),
				paperwork.Flag("bought", st.change.Run != nil && st.change.Run.Item.Bought)))
		}
		if lines != nil {
			packs = append(packs, paperwork.Record(paperwork.Text("name", cmp.Or(names[id], id)), paperwork.Flag("loose", id == loose),
				paperwork.Flag("gone", id != loose && s.Holders[id] == ""), paperwork.Value("steps", lines)))
		}
	}
	for _, change := range changes {
		if change.Void != nil {
			void = append(void, paperwork.Record(paperwork.Text("item", change.title()), paperwork.Text("serials", strings.Join(change.Void, ", "))))
		}
	}
	for _, file := range files {
		if file.Prints > 0 {
			jobs = append(jobs, paperwork.Job(file))
		}
	}
	return paperwork.Facts{paperwork.Text("since", record.Label), paperwork.Value("jobs", jobs), paperwork.Value("patches", patches), paperwork.Value("packs", packs), paperwork.Value("void", void)}
}
