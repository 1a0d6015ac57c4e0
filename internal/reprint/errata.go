package reprint

import (
	"path"
	"slices"

	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/pack"
	"kitpress/internal/paperwork"
	"kitpress/internal/press"
	"kitpress/layout/parallel"
)

// An audience is the readers of one sheet of errata.
type audience struct {
	readers kit.Readers
	holders []*pack.Holder // if readers is kit.Holder
	path    string
}

// errata returns a file for each audience of a changed document.
func (s *Snapshot) errata(record *Record, changes []*Change) (files []*press.File) {
	var audiences []audience
	documents := map[string]eval.List{}
	names := output.Names{}
	for _, change := range changes {
		if len(change.earlier) == 0 || change.Run.Paperwork {
			continue
		}
		holders := map[*press.Thing][]*pack.Holder{}
		for _, c := range change.Run.Copies {
			if old, known := change.earlier[c.Thing], holders[c.Thing]; old != nil &&
				c.Holder != nil && old.Held[c.Holder.ID()] > 0 && (known == nil || known[len(known)-1] != c.Holder) {
				holders[c.Thing] = append(known, c.Holder)
			}
		}
		for _, t := range change.Run.Things {
			old := change.earlier[t]
			if old == nil || t.Readers == kit.Holder && holders[t] == nil {
				continue
			}
			a := audienceOf(change.Run, t, holders[t], names)
			entries := s.entries(old, s.of[t], func(p Passage) bool { return s.withheld(p, old, record.Items[change.Name], t, a) })
			if len(entries) == 0 {
				continue
			}
			if documents[a.path] == nil {
				audiences = append(audiences, a)
			}
			documents[a.path] = append(documents[a.path],
				paperwork.Record(paperwork.Text("title", s.of[t].Title), paperwork.Value("entries", entries)))
		}
	}
	files = make([]*press.File, len(audiences))
	parallel.Steps(s.press.Problems, "errata", len(audiences), func(i int) {
		a := audiences[i]
		var holder *pack.Holder
		reader := ""
		if len(a.holders) == 1 {
			holder, reader = a.holders[0], a.holders[0].Name
		}
		facts := paperwork.Facts{paperwork.Text("readers", string(a.readers)),
			paperwork.Text("reader", reader), paperwork.Value("documents", documents[a.path])}
		if files[i] = s.office.FileFor("errata", facts, a.readers, a.holders); files[i] != nil {
			files[i].Path, files[i].Holder = a.path, holder
		}
	})
	return files
}

func audienceOf(run *press.Run, t *press.Thing, holders []*pack.Holder, names output.Names) audience {
	switch {
	case t.Readers == kit.Public:
		return audience{kit.Public, nil, "errata.pdf"}
	case t.Readers == kit.Control:
		return audience{kit.Control, nil, "errata-for-control.pdf"}
	case len(holders) == 1:
		return audience{kit.Holder, holders, path.Join("errata", output.SafeName(holders[0].Table), output.SafeName(holders[0].Key)+".pdf")}
	}
	name := run.Item.Name
	if run.Item.Repeats() {
		name += "-" + t.Row.Key()
	}
	return audience{kit.Holder, holders, "errata-" + names.For(name) + ".pdf"}
}

func (s *Snapshot) mayRead(a audience, secret *eval.Secret) bool {
	secrets := s.press.Kit.Secrets
	if a.readers == kit.Public {
		return secrets.IsPublic(secret)
	}
	return !slices.ContainsFunc(a.holders, func(holder *pack.Holder) bool { return !secrets.MayRead(secret, holder.Row) })
}

// withheld reports whether printed wording must not be repeated to an audience.
func (s *Snapshot) withheld(p Passage, old *Thing, item *Item, now *press.Thing, a audience) bool {
	if a.readers == kit.Control {
		return false
	}
	if a.readers == kit.Public && old.Readers != kit.Public {
		return true
	}
	secrets := s.press.SecretsIn(p.words())
	for _, origin := range p.From {
		guards, known := s.origins.guards(origin)
		if !known && item.Secrets != s.origins.rules {
			return true // it may have come from what has been made secret since
		}
		secrets = append(secrets, guards...)
	}
	return slices.ContainsFunc(secrets, func(secret *eval.Secret) bool { return !s.mayRead(a, secret) }) || s.movedAway(p, now, a)
}

// movedAway reports whether a passage now stands only in documents that are not for an audience.
func (s *Snapshot) movedAway(p Passage, from *press.Thing, a audience) bool {
	if s.standsIn == nil {
		s.standsIn = map[string][]*Thing{}
		for _, thing := range s.of {
			for _, passage := range thing.Text {
				s.standsIn[passage.key()] = append(s.standsIn[passage.key()], thing)
			}
		}
	}
	things := s.standsIn[p.key()]
	return len(things) > 0 && !slices.ContainsFunc(things, func(t *Thing) bool {
		return t == s.of[from] || t.Readers == kit.Public ||
			a.readers == kit.Holder && !slices.ContainsFunc(a.holders, func(h *pack.Holder) bool { return t.Held[h.ID()] == 0 })
	})
}

// entries returns what was and what is, for each edit of a document.
func (s *Snapshot) entries(old, now *Thing, withheld func(Passage) bool) (entries eval.List) {
	page := 1
	for _, edit := range edits(old.Text, now.Text) {
		var was, is Passage
		if edit.new >= 0 {
			is = now.Text[edit.new]
			page = is.Page
		}
		if edit.old >= 0 {
			was = old.Text[edit.old]
			page = was.Page // of the copy in the reader's hand
		}
		withdrawn := edit.old >= 0 && withheld(was)
		if withdrawn {
			was = Passage{}
		}
		// A heading is old wording too.
		section := is.Section
		if section == "" && !withdrawn {
			heading := slices.IndexFunc(old.Text, func(p Passage) bool { return p.Text == was.Section })
			if heading >= 0 && !withheld(old.Text[heading]) {
				section = was.Section
			}
		}
		before, after := contrast(was, is)
		entries = append(entries, paperwork.Record(paperwork.Text("section", section), paperwork.Number("page", page),
			paperwork.Value("was", before), paperwork.Value("now", after), paperwork.Flag("withdrawn", withdrawn),
			paperwork.Flag("added", edit.old < 0), paperwork.Flag("removed", edit.new < 0)))
	}
	return entries
}
