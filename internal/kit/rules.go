package kit

import (
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
)

const ruleHint = `write public, control, own, or a condition such as holder.guild == "Mages"`

// refuse reports a mistake in an entry's rule.
func (s *Secrets) refuse(e *entry, err error) {
	e.mistaken = e.mistaken || err != nil
	s.kit.problems.Add(err)
}

// Mistaken reports whether a secret's rule has had an error, so that it says nothing of leaks.
func (s *Secrets) Mistaken(secret *eval.Secret) bool {
	return slices.ContainsFunc(s.entries, func(e *entry) bool { return e.mistaken && e.Pos == secret.Pos })
}

// checkNames finds a misspelt name in a rule, which would deny everyone.
func (s *Secrets) checkNames(e *entry, table *eval.Table, more ...string) {
	if e.rule == nil {
		return
	}
	known := append(more, "holder", "own")
	if table != nil {
		known = append(append(known, "row"), table.Columns()...)
	}
	for _, name := range e.rule.Names() {
		if !slices.Contains(known, name) && !s.kit.Scope.Has(name) && (table == nil || !table.Has(name)) && !strings.Contains(e.pattern, "*") {
			problem := diag.Errorf(e.rule.Pos, "there is no %q to say who may read %s", name, e.pattern).Hintf(ruleHint)
			known = append(known, "public", "control")
			if diag.Nearest(name, known) != "" {
				problem.Suggest(name, known)
			}
			s.refuse(e, problem)
		}
	}
}

// checkHolders finds a column of the reader that no reader has.
func (s *Secrets) checkHolders(e *entry) {
	var columns []string
	for _, table := range s.kit.Packs {
		for _, header := range table.Columns() {
			columns = append(columns, data.Name(header))
		}
	}
	for _, column := range e.rule.ColumnsOf("holder") {
		if len(s.kit.Packs) > 0 && len(s.kit.Packs) == len(s.kit.packs) && !slices.Contains(columns, data.Name(column)) {
			s.refuse(e, diag.Errorf(e.rule.Pos, "no holder has a column %q to say who may read %s", column, e.pattern).
				Suggest(data.Name(column), columns))
		}
	}
}

// isYesOrNo reports whether a cell may stand by itself in a rule.
func isYesOrNo(text string) bool {
	return slices.Contains([]string{"", "x", "0", "1"}, strings.ToLower(text)) || data.SaysYes(text) || data.SaysNo(text)
}

// checkBare finds a part of a rule that is not a condition. Any word counts as
// true, so "true", "holder" or a reader's name would let everyone read.
func (s *Secrets) checkBare(e *entry) {
	for _, bare := range e.rule.Bare() {
		if bare.Source == "own" {
			continue
		}
		sound := len(bare.Names()) > 0
		for _, scope := range s.scopesFor(e, bare) {
			if value, err := bare.Eval(scope); err == nil {
				text, err := scope.Print(value, e.Pos)
				sound = sound && err == nil && isYesOrNo(text)
			}
		}
		if !sound {
			s.refuse(e, diag.Errorf(e.rule.Pos, "%s by itself does not say who may read %s", bare.Source, e.pattern).
				Hintf(ruleHint+`; for several, holder.guild in ["Mages", "Watch"]`))
		}
	}
}

// scopesFor returns one for each value that a part of an entry's rule can have.
func (s *Secrets) scopesFor(e *entry, part *eval.Expr) (scopes []*eval.Scope) {
	if part.Mentions("holder") {
		for _, table := range s.kit.Packs {
			for _, row := range table.AllRows() {
				scopes = append(scopes, s.kit.Scope.With("holder", row))
			}
		}
		return scopes
	}
	for _, cell := range s.Cells {
		if cell.Secret.Pos == e.Pos {
			scopes = append(scopes, s.kit.Scope.WithRow(cell.Row))
		}
	}
	for _, file := range s.Files {
		if file.Secret.Pos == e.Pos {
			scopes = append(scopes, s.withFile(s.kit.Scope, file.Name))
		}
	}
	return scopes
}
