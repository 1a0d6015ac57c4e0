package expand

import (
	"slices"
	"strconv"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/markdown"
	"kitpress/layout/doc"
)

// MaxParts is how many blocks, cells and values the loops and includes of one
// file may make. A 400-page rulebook has a tenth of that in all.
const MaxParts = 1_000_000

// MaxBuildParts is the same for all documents and pieces together, repeated or not.
// Yendor with 1,000 roles has more than half of it.
const MaxBuildParts = 4_000_000

var partQuota = &diag.Quota{Most: MaxBuildParts, What: "paragraphs, cells and values",
	Hint: "look for long text that is made again for each row or holder, or build some items at a time with --only"}

// partsToCharge is how many parts a run makes between two calls on the quota, which all cores share.
const partsToCharge = 100

// Long text and long calculations count for the room and the time that they take.
const (
	bytesToPart  = 32
	stepsToPart  = 32
	includeParts = 10
)

// A run is the pass that works out expressions and blocks. Its copies differ
// in their scope, and share one allowance.
type run struct {
	*Expander
	scope    *eval.Scope
	computes bool // {{ }} in a link or a path is an expression
	includes *include
	repeater diag.Pos // the innermost loop or include, if there is one
	*allowance
}

// An allowance counts the parts that a run and its copies have made.
type allowance struct {
	repeated  int
	uncharged int
	reached   diag.Pos // the last block
}

func (x *Expander) start(scope *eval.Scope, computes bool) *run {
	first := &struct {
		run
		parts allowance
	}{run: run{Expander: x, scope: scope, computes: computes}}
	first.allowance = &first.parts
	return &first.run
}

func (r *run) file(file *diag.File) []doc.Block {
	if r.includes == nil {
		r.includes = &include{file: file}
	}
	return r.blocks(r.tree(file))
}

// spend reports whether so many more parts may be made.
func (r *run) spend(parts int) bool {
	r.uncharged += parts
	if r.uncharged >= partsToCharge {
		r.Problems.Spend(partQuota, r.uncharged, r.repeater.Or(r.reached))
		r.uncharged = 0
	}
	return r.spendInFile(parts)
}

// spendInFile is all that calculations need, since the build counts their steps itself.
func (r *run) spendInFile(parts int) bool {
	if r.repeater.File == nil || r.stopped() {
		return !r.stopped()
	}
	r.repeated += parts
	if r.stopped() {
		r.Problems.Add(diag.Excessf(r.repeater, "repeating this takes more work than the limit of %d paragraphs, cells and values", MaxParts).
			Hintf("look for an each or an include inside another, which multiplies them"))
	}
	return !r.stopped()
}

func (r *run) stopped() bool { return r.repeated > MaxParts || r.Problems.Stopped() }

func (r *run) stop() { r.repeated = MaxParts + 1 }

func (r *run) blocks(blocks []doc.Block) []doc.Block {
	s := sequence{typed: blocks}
	r.add(&s, blocks)
	return withCaptions(s.blocks)
}

func (r *run) add(s *sequence, blocks []doc.Block) {
	for _, block := range blocks {
		r.reached = block.Place()
		if !r.spend(1) {
			return
		}
		switch block := block.(type) {
		case *markdown.If:
			s.atDirective = true
			r.add(s, r.choose(block))
			s.atDirective = true
		case *markdown.Each:
			s.atDirective = true
			r.each(s, block)
			s.atDirective = true
		case *markdown.Rows:
			s.addRows(block.Pos, r.rows(block.Body))
		case *doc.Table:
			s.add(r.table(block))
		case *doc.List:
			s.addList(r.list(block))
		case *doc.Paragraph:
			r.paragraph(s, block)
		case *doc.Picture:
			r.picture(s, block)
		case *doc.Code:
			r.spend(len(block.Text) / bytesToPart)
			s.add(block)
		case *doc.Heading:
			if heading := inside(r, block).(*doc.Heading); len(heading.Spans) > 0 {
				s.add(heading)
			}
		case *doc.Box:
			box := inside(r, block).(*doc.Box)
			box.Design = &undesigned{box.Pos, r.scope}
			if box.Name == "key" && r.computes {
				r.key(s, box)
			} else {
				s.add(box)
			}
		default:
			s.add(inside(r, block))
		}
	}
}

// value returns nil if it has reported why there is none.
func (r *run) value(text string, at diag.Pos) eval.Value {
	expression := r.expression(text, at)
	if expression == nil || !r.spend(1) {
		return nil
	}
	scope := r.scope
	if slices.Contains(expression.Functions(), "include") {
		scope = scope.WithFuncs(map[string]eval.Func{"include": r.include})
	}
	steps := 0
	value, err := expression.EvalCounting(scope, &steps)
	r.spendInFile(steps / stepsToPart)
	r.Problems.AddAt(at, err)
	return value
}

// choose returns the blocks of the branch that holds. If a condition cannot be
// worked out, none does.
func (r *run) choose(choice *markdown.If) []doc.Block {
	for _, branch := range choice.Branches {
		if branch.Condition.Text == "" {
			return branch.Blocks
		}
		value := r.value(branch.Condition.Text, branch.Condition.Pos)
		if value == nil {
			break
		}
		if r.scope.Truth(value, branch.Condition.Pos) {
			return branch.Blocks
		}
	}
	return nil
}

// repeat calls body for each row of a loop, with a run that has the row's names.
func (r *run) repeat(typed markdown.Expression, body func(inner *run)) {
	loop := r.loop(typed)
	if loop == nil || r.stopped() {
		return
	}
	steps := 0
	table, err := (&eval.Recipe{Pos: typed.Pos, Each: loop, Steps: &steps}).Derive(r.scope)
	r.spendInFile(steps / stepsToPart)
	r.Problems.AddAt(typed.Pos, err)
	if table == nil {
		return
	}
	rows, err := r.scope.Rows(table, typed.Pos)
	r.Problems.AddAt(typed.Pos, err)
	for _, row := range rows {
		inner := *r
		inner.repeater = typed.Pos
		if !inner.spend(1) {
			return
		}
		inner.scope = onOccasionOf(r.scope, row)
		if loop.Named() {
			inner.scope = inner.scope.WithColumns(row)
		} else {
			inner.scope = inner.scope.WithRow(row)
		}
		body(&inner)
	}
}

// onOccasionOf ties rolls of the dice to a row, so that adding another row leaves them alone.
func onOccasionOf(scope *eval.Scope, row *eval.Row) *eval.Scope {
	occasion := scope.NextOccasion("row " + row.Key())
	occasion.Row, occasion.Call = occasion.Row+"/"+row.Key()+"#"+strconv.Itoa(occasion.Call), 0
	return scope.WithOccasion(occasion)
}

// each repeats the rows of a lone table, and otherwise all that is in the
// block. Lists join up by themselves.
func (r *run) each(s *sequence, each *markdown.Each) {
	captioned := withCaptions(each.Blocks)
	if len(captioned) == 1 {
		if typed, ok := captioned[0].(*doc.Table); ok {
			table := &doc.Table{Pos: typed.Pos, Caption: r.spans(typed.Caption), Head: r.rows(typed.Head)}
			r.repeat(each.Loop, func(inner *run) { table.Body = append(table.Body, inner.rows(typed.Body)...) })
			s.add(withSpannedCells(table))
			return
		}
	}
	r.repeat(each.Loop, func(inner *run) {
		s.atDirective = true
		inner.add(s, captioned)
	})
}

// list leaves out the items of which nothing remains.
func (r *run) list(typed *doc.List) *doc.List {
	list := inside(r, typed).(*doc.List)
	if list != typed {
		kept := list.Items[:0]
		for i, item := range list.Items {
			if len(item.Blocks) > 0 || item.Task || len(typed.Items[i].Blocks) == 0 {
				kept = append(kept, item)
			}
		}
		list.Items = kept
	}
	return list
}
