// Package paperwork makes what the organiser works from: checklists, packs,
// the packing lists, the print order and the report of who knows what. It only
// gathers the facts; their words and look are items under templates/paperwork.
package paperwork

import (
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/pack"
	"kitpress/internal/press"
	"kitpress/layout/parallel"
	"kitpress/templates"
)

// An Office makes the paperwork for some runs.
type Office struct {
	*press.Press
	runs  []*press.Run
	held  map[*pack.Holder][]holding
	items parallel.Memo[string, *kit.Item]
}

// A holding is one holder's copies of one item.
type holding struct {
	run    *press.Run
	copies []press.Copy
}

// New sorts the copies of runs by holder.
func New(p *press.Press, runs []*press.Run) *Office {
	o := &Office{Press: p, runs: runs, held: map[*pack.Holder][]holding{}}
	for _, run := range runs {
		for start, end := 0, 0; start < len(run.Copies); start = end {
			holder := run.Copies[start].Holder
			for end < len(run.Copies) && run.Copies[end].Holder == holder {
				end++
			}
			o.held[holder] = append(o.held[holder], holding{run, run.Copies[start:end]})
		}
	}
	return o
}

// Make sets one of the paperwork items, which reads facts by their names. It
// returns nil after an error.
func (o *Office) Make(name string, facts Facts) *press.Run {
	item := o.items.Get(name, func() *kit.Item {
		text, err := templates.Files.ReadFile("paperwork/" + name + ".md")
		o.Problems.Add(err)
		return o.Kit.Paperwork(name, &diag.File{Name: "(built-in) " + name + ".md", Text: string(text)})
	})
	if item == nil {
		return nil
	}
	scope := o.Packs.Scope
	for _, fact := range facts {
		scope = scope.With(fact.Name, fact.Value)
	}
	plan := o.Packs.PlanIn(scope, item)
	if run := o.Run(plan, plan.Copies); len(run.Things) > 0 {
		return run
	}
	return nil
}

// File returns a paperwork item as a file for Control, or nil after an error.
func (o *Office) File(name string, facts Facts) *press.File {
	return o.FileFor(name, facts, kit.Control, nil)
}

// FileFor is like File, for other readers. They are holders only if any are given.
func (o *Office) FileFor(name string, facts Facts, readers kit.Readers, holders []*pack.Holder) *press.File {
	run := o.Make(name, facts)
	if run == nil {
		return nil
	} else if readers != kit.Control {
		o.GuardFor(run, holders)
	}
	files := o.Files(run)
	if len(files) == 0 {
		return nil
	}
	whole := files[0]
	whole.Run, whole.Readers, whole.Prints = nil, readers, 0
	return whole
}

// Facts are named values, in order.
type Facts []Fact

// A Fact is a value under the name by which paperwork reads it.
type Fact struct {
	Name  string
	Value eval.Value
}

// Text returns a fact that is words.
func Text(name, text string) Fact { return Fact{name, eval.NewCell(text, diag.Pos{})} }

// Number returns a fact that is a count.
func Number(name string, n int) Fact { return Fact{name, eval.Int(n)} }

// Flag returns a fact that is true or false.
func Flag(name string, on bool) Fact { return Fact{name, eval.Bool(on)} }

// Value returns any other fact.
func Value(name string, value eval.Value) Fact { return Fact{name, value} }

// Record returns facts as one value, such as a line of a list.
func Record(facts ...Fact) *eval.Map {
	record := eval.NewMap()
	for _, fact := range facts {
		record.Set(fact.Name, fact.Value)
	}
	return record
}
