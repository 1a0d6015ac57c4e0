package press

import (
	"slices"
	"strings"
	"unicode"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/pack"
)

// An absentee is a row that a pack table's where leaves out.
type absentee struct {
	*pack.Holder
	words []string // of its name
}

// casedWords keeps capitals, so that a role called Guard is not found in "stand guard".
func casedWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// absentees returns them by the first word of their names. It leaves out a name
// that is also that of someone present, or its beginning.
func (p *Press) absentees() map[string][]absentee {
	dropped := p.Packs.Dropped()
	if len(dropped) == 0 {
		return nil
	}
	present := map[string]bool{}
	for _, holder := range p.Packs.Holders {
		for _, words := range [][]string{casedWords(holder.Name), casedWords(p.Packs.Public(holder.Row, "player"))} {
			for n := range words {
				present[strings.Join(words[:n+1], " ")] = true
			}
		}
	}
	byStart := map[string][]absentee{}
	for _, holder := range dropped {
		// A number or a word in small letters is an id, which text may hold by chance.
		if words := casedWords(holder.Name); len(words) > 0 && !present[strings.Join(words, " ")] &&
			strings.ContainsFunc(holder.Name, func(r rune) bool { return unicode.IsLetter(r) && !unicode.IsLower(r) }) {
			byStart[words[0]] = append(byStart[words[0]], absentee{holder, words})
		}
	}
	return byStart
}

// warnOfAbsentees finds a dropped role named in players' text, where no lookup notices it.
func (p *Press) warnOfAbsentees(run *Run) {
	byStart := p.absent()
	if len(byStart) == 0 || run.Paperwork {
		return
	}
	type mention struct {
		at   diag.Pos
		gone *pack.Holder
	}
	reported := map[mention]bool{}
	for _, t := range run.Things {
		if t.Readers == kit.Control {
			continue
		}
		for text, at := range t.texts(run.Item) {
			words := casedWords(text)
			for i, word := range words {
				for _, gone := range byStart[word] {
					if m := (mention{at, gone.Holder}); !reported[m] && slices.Equal(gone.words, words[i:min(i+len(gone.words), len(words))]) {
						reported[m] = true
						p.Problems.Add(diag.Warnf(at, "dropped-name",
							"%s still names %s, who has been dropped from %s", describe(run.Item, t.Row), gone.Name, gone.Table).
							Hintf("reword the text or the cell that it comes from, or bring back the row at %s", gone.Row.Where()))
					}
				}
			}
		}
	}
}
