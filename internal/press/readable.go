package press

import (
	"slices"

	"kitpress/internal/eval"
)

// readable gives the rows that a holder may know of, or whose cell in a column
// they may read. Only the rules under secrets choose them, so the others go unread.
func (p *Press) readable(call *eval.Call, holder *eval.Row) (eval.Value, error) {
	if err := call.Want(1, 2, `readable(affairs)`); err != nil {
		return nil, err
	}
	var rows []*eval.Row
	var column string
	var err error
	if table, ok := call.Args[0].(*eval.Table); ok {
		rows = table.AllRows()
	} else if rows, err = call.Rows(0); err != nil {
		return nil, err
	}
	if len(call.Args) > 1 {
		if column, err = call.Text(1); err != nil {
			return nil, err
		}
	}
	kept := eval.List{}
	for _, row := range rows {
		secrets := row.Existence()
		if column != "" {
			if _, err := call.Scope.WithReads(nil).Cell(row, column, call.Pos); err != nil {
				return nil, err
			}
			secrets = append(secrets, row.Secrets(column)...)
		}
		if !slices.ContainsFunc(secrets, func(secret *eval.Secret) bool { return !p.Kit.Secrets.MayRead(secret, holder) }) {
			kept = append(kept, row)
			call.Scope.Reads().Note(call.Pos, secrets...)
		}
	}
	return kept, call.Spend(len(rows) * ruleSteps)
}

// ruleSteps is about what it costs to ask one rule.
const ruleSteps = 20
