package template

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"kitpress/internal/diag"
)

// report places mistakes where this row's values were typed.
func (f *Filled) report(mistakes []misreading, varying []given) {
	for _, m := range mistakes {
		problem := *m.problem
		problem.Pos = m.of.Pos
		if m.of.phrase != nil {
			i := slices.IndexFunc(varying, func(g given) bool { return g.of == m.of })
			if i < 0 {
				continue // it is the outer design's, which has reported it
			}
			problem.Pos = f.blame(varying[i], &problem)
		}
		f.fail(&problem)
	}
}

// blame returns the place of the slot that a problem quotes, or else that of the value.
func (f *Filled) blame(g given, problem *diag.Problem) diag.Pos {
	if g.pos != g.of.Pos {
		return g.pos
	}
	for i, s := range f.slots {
		text := f.Slot(s.name)
		if text != "" && f.given[i].Value != nil && strings.Contains(g.text, text) &&
			(text == g.text || strings.Contains(strings.ToLower(problem.Message), `"`+strings.ToLower(text)+`"`)) {
			return placeOf(f.given[i].Value, f.given[i].Pos)
		}
	}
	return g.pos
}

// failForUser reports a problem. One that arose in a built-in template is moved
// to the slot that caused it, since that is what the user can change.
func (f *Filled) failForUser(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			f.failForUser(each)
		}
		return
	}
	problem, ok := errors.AsType[*diag.Problem](err)
	if !ok || problem.Pos.File == nil || !strings.HasPrefix(problem.Pos.File.Name, builtInPrefix) {
		f.Problems.Add(err)
		return
	}
	if f.refused { // what reads a let that failed can only fail too
		return
	}
	moved := *problem
	moved.Pos = f.in.Pos.Or(problem.Pos)
	moved.Message += " (in " + problem.Pos.Where() + ")"
	line := problem.Pos.File.Line(int(problem.Pos.Line))
	for name := range strings.FieldsFuncSeq(line, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) }) {
		if i := f.slotIndex(name); i >= 0 && f.given[i].Value != nil {
			moved.Pos, moved.Message = placeOf(f.given[i].Value, f.given[i].Pos), name+": "+problem.Message
			if about := f.slots[i].about; about != "" {
				moved.Hint = "the " + f.template.Name + " takes here: " + about
			}
			break
		}
	}
	f.Problems.Add(&moved)
}
