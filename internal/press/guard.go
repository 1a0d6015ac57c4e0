package press

import (
	"fmt"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/pack"
	"kitpress/layout/canvas"
)

// guard stops a run in which someone would be handed what they may not know.
// Evaluation only notes what each thing has read, so a handbook is laid out once
// however many read it.
func (p *Press) guard(run *Run) {
	leaks := leaks{}
	if first := run.Things[0]; first.Readers == kit.Public {
		first.Reads.Note(run.Item.RowsPos(), run.Plan.Shaping...) // the rows that are absent tell as much as those present
	}
	for _, t := range run.Things {
		p.notePictures(t, run.Item)
		if t.Readers != kit.Public {
			continue
		}
		p.guardPublic(t, run.Item, leaks)
	}
	type reading struct {
		*Thing
		*pack.Holder
	}
	checked := map[reading]bool{}
	for _, c := range run.Copies {
		if t := c.Thing; t.Readers == kit.Holder && c.Holder != nil && len(t.Reads.All) > 0 && !checked[reading{t, c.Holder}] {
			checked[reading{t, c.Holder}] = true
			p.guardHolder(t, run.Item, c.Holder, leaks)
		}
	}
	p.report(leaks)
	p.warnOfPasting(run)
	p.warnOfBacks(run)
}

// GuardFor checks paperwork, such as a checklist, that goes to these holders, or else to the public.
func (p *Press) GuardFor(run *Run, holders []*pack.Holder) {
	leaks := leaks{}
	for _, t := range run.Things {
		if len(holders) == 0 {
			p.guardPublic(t, run.Item, leaks)
		}
		for _, holder := range holders {
			p.guardHolder(t, run.Item, holder, leaks)
		}
	}
	p.report(leaks)
}

func (p *Press) guardPublic(t *Thing, item *kit.Item, leaks leaks) {
	if t.secretBox.File != nil && !p.Kit.Lone {
		p.Problems.Add(diag.Errorf(t.secretBox, "this secret box is in %s, which anyone may read", item.Name).
			Hintf("use a note box, or put readers: holder (with give) or readers: control in the front matter"))
	}
	for _, read := range t.Reads.All {
		if !p.Kit.Secrets.IsPublic(read.Secret) {
			leaks.add(read, item, nil)
		}
	}
}

func (p *Press) guardHolder(t *Thing, item *kit.Item, holder *pack.Holder, leaks leaks) {
	for _, read := range t.Reads.All {
		if !p.Kit.Secrets.MayRead(read.Secret, holder.Row) {
			leaks.add(read, item, holder)
		}
	}
}

// leaks gathers by place, so that one mistake is one error and not one for each row.
type leaks map[leakPlace]*leak

type leakPlace struct {
	at     diag.Pos
	secret string
	item   *kit.Item
}

type leak struct {
	secret  *eval.Secret // the first
	reader  *pack.Holder // the first; nil for the public
	readers map[*pack.Holder]bool
}

func (l leaks) add(read eval.Read, item *kit.Item, reader *pack.Holder) {
	place := leakPlace{read.Pos.Or(item.Pos), read.Secret.Name, item}
	if l[place] == nil {
		l[place] = &leak{read.Secret, reader, map[*pack.Holder]bool{}}
	}
	l[place].readers[reader] = true
}

func (p *Press) report(leaks leaks) {
	// A secret table's columns leak with its rows, which is one mistake.
	tables := map[leakPlace]bool{}
	for place, leak := range leaks {
		tables[leakPlace{leak.secret.Pos, place.secret, place.item}] = true
	}
	for place, leak := range leaks {
		secret := leak.secret
		table, _, isColumn := strings.Cut(secret.Name, ".")
		if p.Kit.Secrets.Mistaken(secret) || isColumn && tables[leakPlace{secret.Pos, table, place.item}] {
			continue
		}
		what := secret.Name
		if secret.Row != nil && secret.Row.Key() != "" {
			what += fmt.Sprintf(" of %q", secret.Row.Key())
		}
		who := "everyone: " + place.item.Name + " is public"
		if leak.reader != nil {
			who = fmt.Sprintf("%q", leak.reader.Key)
			if others := len(leak.readers) - 1; others > 0 {
				who += fmt.Sprintf(" and %d more", others)
			}
			who += ", in " + place.item.Name
		}
		p.Problems.Add(diag.Errorf(place.at, "this would leak the secret %s to %s", what, who).
			Hintf(`%s. %s. If it is no secret here, change it under secrets in %s, or write reveal(…, "your reason")`,
				whoMay(secret, place.at), leak.remedy(place.item), kit.File))
	}
}

func whoMay(secret *eval.Secret, at diag.Pos) string {
	rule := "only Control may read it"
	if secret.Rule != nil {
		rule = "it may be read where " + strings.TrimSpace(secret.Rule.Source)
		if strings.TrimSpace(secret.Rule.Source) == "own" {
			rule = "only its own holder may read it"
		}
	}
	if secret.Pos.File != nil && secret.Pos != at {
		rule += " (" + secret.Pos.Where() + ")"
	}
	return rule
}

// remedy says how to keep the secret.
func (l *leak) remedy(item *kit.Item) string {
	switch {
	case item.Download:
		return "Leave it out, or remove download: true"
	case l.reader == nil && item.Give == nil:
		return "Leave it out, or add give to put this in the right packs, or write readers: control if this is for you alone"
	case l.reader == nil:
		return "Leave it out, or write readers: holder if this is never worn, shown or traded"
	case l.secret.Row != nil && l.secret.Rule != nil && !strings.Contains(l.secret.Name, "."):
		return "Use readable(" + l.secret.Name + ") for just the rows that each reader may know"
	}
	return "Put it inside ::: if, for those who may, or narrow who gets this under give"
}

// Lists returns all that is drawn of a thing.
func (t *Thing) Lists() (lists []canvas.List) {
	if t.Piece != nil {
		lists = append(lists, t.Piece.Front.Items)
		if t.Piece.Back != nil {
			lists = append(lists, t.Piece.Back.Items)
		}
	}
	if t.Book != nil {
		for _, page := range t.Book.Pages {
			lists = append(lists, page.Items)
		}
	}
	return lists
}
