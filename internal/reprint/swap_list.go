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

// labels stands among the packs for the labels on the envelopes.
const labels = "labels"

// detailsOf returns, for things of different rows that have one title, their
// subtitles, or their keys if those are alike too.
func detailsOf(things []*Thing) map[*Thing]string {
	type name struct {
		title, subtitle string
		full            bool
	}
	first, several := map[name]string{}, map[name]bool{}
	for _, t := range things {
		for _, n := range []name{{title: t.Title}, {t.Title, t.Subtitle, true}} {
			if key, known := first[n]; !known {
				first[n] = t.Key
			} else if key != t.Key {
				several[n] = true
			}
		}
	}
	details := map[*Thing]string{}
	for _, t := range things {
		if several[name{t.Title, t.Subtitle, true}] {
			details[t] = strings.TrimSpace(t.Subtitle + " [" + t.Key + "]")
		} else if several[name{title: t.Title}] {
			details[t] = t.Subtitle
		}
	}
	return details
}

// fewestForEvery is how many packs make it worth saying a step once for all.
const fewestForEvery = 3

// takeCommon moves the steps that all these packs have out of their lists.
func takeCommon(steps map[string][]*step, packs []string) (common []*step) {
	if len(packs) < fewestForEvery {
		return nil
	}
	for _, s := range slices.Clone(steps[packs[0]]) {
		same := func(other *step) bool {
			return other.line == s.line && other.out == s.out && other.in == s.in && other.serials == nil
		}
		if !slices.ContainsFunc(packs, func(id string) bool { return !slices.ContainsFunc(steps[id], same) }) {
			common = append(common, s)
			for _, id := range packs {
				steps[id] = slices.DeleteFunc(steps[id], same)
			}
		}
	}
	return common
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
			index[place{pack, l}] = s
			steps[pack] = append(steps[pack], s)
		}
		if serial != "" && !slices.Contains(s.serials, serial) {
			s.serials = append(s.serials, serial)
		}
		return s
	}
	for _, change := range changes {
		for _, move := range change.Moves {
			t := move.Thing
			if change.Run != nil && change.Run.Paperwork && t.For == "" { // labels have no holder, and are not loose either
				move.From, move.To = strings.Replace(move.From, loose, labels, 1), strings.Replace(move.To, loose, labels, 1)
			}
			if move.From != "" {
				find(move.From, line{change, t.Title, change.details[t], move.To}, t.Serial).out += move.Count
			}
			if move.To != "" {
				find(move.To, line{change, t.Title, change.details[t], move.From}, t.Serial).in += move.Count
			}
		}
	}
	return steps
}

func (c *Change) title() string { return kit.Readable(strings.Trim(c.Name, "()")) }

// packFacts returns each pack's steps, in the order in which to take them.
func (s *Snapshot) packFacts(record *Record, changes []*Change) (packs eval.List) {
	names, steps := merged(record.Holders, s.Holders), stepsByPack(changes)
	add := func(name, kind string, steps []*step) {
		var lines eval.List
		for _, st := range steps {
			lines = append(lines, paperwork.Record(paperwork.Number("out", st.out),
				paperwork.Number("put", st.in), paperwork.Text("item", st.change.title()),
				paperwork.Text("title", st.title), paperwork.Text("subtitle", st.subtitle),
				paperwork.Text("serials", strings.Join(st.serials, ", ")), paperwork.Text("other", cmp.Or(names[st.other], st.other)),
				paperwork.Flag("bought", st.change.Run != nil && st.change.Run.Item.Bought)))
		}
		if lines != nil {
			packs = append(packs, paperwork.Record(paperwork.Text("name", name), paperwork.Text("kind", kind), paperwork.Value("steps", lines)))
		}
	}
	// Packs that go come first, so that what they hand on is at hand.
	for _, id := range slices.Sorted(maps.Keys(steps)) {
		if id != loose && id != labels && s.Holders[id] == "" {
			add(cmp.Or(names[id], id), "gone", steps[id])
		}
	}
	var tables []string
	ids := map[string][]string{}
	for _, holder := range s.press.Packs.Holders {
		tables, ids[holder.Table] = append(tables, holder.Table), append(ids[holder.Table], holder.ID())
	}
	for _, table := range slices.Compact(tables) {
		add(kit.Readable(table), "every", takeCommon(steps, ids[table]))
		for _, id := range ids[table] {
			add(names[id], "holder", steps[id])
		}
	}
	add("", loose, steps[loose])
	add("", labels, steps[labels])
	return packs
}

func (s *Snapshot) swapFacts(record *Record, changes []*Change, files, errata []*press.File, patches eval.List) paperwork.Facts {
	var void, jobs, notices eval.List
	for _, file := range errata {
		notice := paperwork.Record(paperwork.Text("file", file.Path), paperwork.Text("readers", string(file.Readers)), paperwork.Text("reader", ""))
		if file.Holder != nil {
			notice.Set("reader", eval.Text(file.Holder.Name))
		}
		notices = append(notices, notice)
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
	return paperwork.Facts{paperwork.Text("since", record.Label), paperwork.Value("jobs", jobs),
		paperwork.Value("patches", patches), paperwork.Value("errata", notices),
		paperwork.Value("packs", s.packFacts(record, changes)), paperwork.Value("void", void)}
}
