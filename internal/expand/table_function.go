package expand

import (
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/layout/doc"
)

// A column of the function table shows a column of the rows, or an expression.
type column struct {
	head       string
	name       string
	expression *eval.Expr
}

func (x *Expander) tableOfRows(call *eval.Call) (eval.Value, error) {
	if err := call.Want(1, -1, `table(ranks, "name", "robbery as Robbed of")`); err != nil {
		return nil, err
	}
	rows, headers, err := rowsOf(call)
	if err != nil {
		return nil, err
	}
	columns, err := x.columnsOf(call, headers)
	if err != nil || len(columns) == 0 {
		return eval.Content{}, err
	}
	const stepsToCell = 50
	if err := call.Spend(stepsToCell * len(rows) * len(columns)); err != nil {
		return nil, err
	}
	r := x.start(call.Scope, false)
	head := doc.Row{Pos: call.Pos}
	for _, column := range columns {
		head.Cells = append(head.Cells, r.cellOf(eval.Text(column.head), call.Pos))
	}
	table := &doc.Table{Pos: call.Pos, Head: []doc.Row{head}, Body: make([]doc.Row, len(rows))}
	for i, row := range rows {
		table.Body[i] = doc.Row{Pos: row.Pos.Or(call.Pos), Cells: make([]doc.Cell, len(columns))}
		for j, column := range columns {
			var value eval.Value
			if column.expression != nil {
				value, err = column.expression.Eval(call.Scope.WithRow(row))
			} else {
				value, err = call.Scope.Cell(row, column.name, call.Pos)
			}
			if err != nil {
				return nil, err
			}
			table.Body[i].Cells[j] = r.cellOf(value, call.Pos)
			table.Body[i].Cells[j].Header = j == 0 && column.head == ""
		}
	}
	return eval.Content{Blocks: []doc.Block{table}}, nil
}

// rowsOf returns a call's first argument as rows, with their headers. Like
// each, it takes a list of named values for rows.
func rowsOf(call *eval.Call) (rows []*eval.Row, headers []string, err error) {
	value := call.Args[0]
	if list, ok := value.(eval.List); ok && len(list) > 0 {
		if _, named := list[0].(*eval.Map); named {
			each, _ := eval.ParseEach("rows", call.Pos)
			if value, err = (&eval.Recipe{Pos: call.Pos, Each: each}).Derive(call.Scope.With("rows", list)); err != nil {
				return nil, nil, err
			}
		}
	}
	rows, err = call.Scope.Rows(value, call.Pos)
	if table, ok := value.(*eval.Table); ok {
		headers = table.Columns()
	} else if len(rows) > 0 {
		headers = rows[0].Columns()
	}
	return rows, headers, err
}

func (x *Expander) columnsOf(call *eval.Call, headers []string) (columns []column, err error) {
	if len(call.Args) == 1 {
		for _, header := range headers {
			columns = append(columns, column{head: header, name: header})
		}
	}
	find := func(name string) int {
		return slices.IndexFunc(headers, func(header string) bool { return data.Name(header) == data.Name(name) })
	}
	var names eval.List
	for _, argument := range call.Args[1:] {
		if list, ok := argument.(eval.List); ok {
			names = append(names, list...)
		} else {
			names = append(names, argument)
		}
	}
	for _, name := range names {
		asked, err := call.Scope.Print(name, call.Pos)
		if err != nil {
			return nil, err
		}
		c := column{head: asked, name: asked}
		if index := find(asked); index >= 0 && asked == data.Name(asked) {
			c.head = headers[index]
		} else if name, head, renamed := strings.Cut(asked+" ", " as "); renamed && index < 0 {
			c.name, c.head = strings.TrimSpace(name), strings.TrimSpace(head)
		}
		// Mere words are a column's name, so that a misspelt one gets a suggestion.
		if find(c.name) < 0 && (strings.ContainsAny(c.name, `+*/%().[?<>="'`) || strings.Contains(c.name, " - ")) {
			if c.expression = x.expression(c.name, diag.Pos{File: call.File, Line: call.Line}); c.expression == nil {
				return nil, nil
			}
		}
		columns = append(columns, c)
	}
	return columns, nil
}

func (r *run) cellOf(value eval.Value, at diag.Pos) doc.Cell {
	var s sequence
	l := line{paragraph: &doc.Paragraph{Pos: at}, into: &s}
	r.place(&l, value, doc.Span{Pos: at})
	l.endParagraph()
	return withLook(doc.Cell{Blocks: s.blocks})
}
