package expand

import (
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/markdown"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// Functions returns the functions that make formatted text, for a kit's scope.
func (x *Expander) Functions() map[string]eval.Func {
	return map[string]eval.Func{
		"markdown": x.markdown,
		"include":  func(call *eval.Call) (eval.Value, error) { return x.start(call.Scope, true).include(call) },
		"exists":   x.exists,
		"table":    x.tableOfRows,
		"icon":     x.iconOf,
		"qr":       x.qr,
		"term":     x.term,
		"tint":     x.tint,
		"span":     spanColumns,
		"field":    field,
		"boxes":    boxes,
		"lines":    lines,
		"roll":     roll,
		"draw":     catalog{Expander: x}.draw,
		"odds":     odds,
		"chance":   chance,
	}
}

func spansOf(spans ...doc.Span) eval.Value { return eval.Content{Spans: spans} }

// texts returns all of a call's arguments as plain text.
func texts(call *eval.Call, least, most int, example string) ([]string, error) {
	err := call.Want(least, most, example)
	all := make([]string, len(call.Args))
	for i := 0; i < len(all) && err == nil; i++ {
		all[i], err = call.Text(i)
	}
	return all, err
}

// label returns a value as it would print within a line.
func (x *Expander) label(call *eval.Call, value eval.Value) []doc.Span {
	var l line
	x.start(call.Scope, false).place(&l, value, doc.Span{Pos: call.Pos})
	return l.take()
}

func (x *Expander) markdown(call *eval.Call) (eval.Value, error) {
	if len(call.Args) == 1 && isContent(call.Args[0]) {
		return call.Args[0], nil
	}
	args, err := texts(call, 1, 1, "markdown(effect)")
	if err != nil {
		return nil, err
	}
	at := call.Pos
	if cell, ok := call.Args[0].(*eval.Cell); ok {
		at = cell.Pos.Or(at)
	}
	const stepsToByte, stepsToMark = 2, 13
	if err := call.Spend(stepsToByte*len(args[0]) + stepsToMark*markdown.Marks(args[0])); err != nil {
		return nil, err
	}
	blocks := x.cell(call.Scope, args[0], at)
	if only := doc.OnlyParagraph(blocks); only != nil {
		return eval.Content{Spans: only.Spans}, nil
	}
	return eval.Content{Blocks: blocks}, nil
}

func (x *Expander) iconOf(call *eval.Call) (eval.Value, error) {
	args, err := texts(call, 1, 1, `icon("crossed-swords")`)
	if err != nil || args[0] == "" {
		return spansOf(), err
	}
	name, at := strings.Trim(args[0], ":"), call.Pos
	if cell, ok := call.Args[0].(*eval.Cell); ok {
		at = cell.Pos.Or(at)
	}
	return spansOf(doc.Span{Pos: call.Pos, Kind: doc.Icon, Text: name, Inset: x.icon(name, at, call.Scope)}), nil
}

// qrWidth can be read by a phone at arm's length, up to a long web address.
var qrWidth = style.Points(72)

func (x *Expander) qr(call *eval.Call) (eval.Value, error) {
	args, err := texts(call, 1, 2, `qr("https://example.org", "20mm")`)
	if err != nil {
		return nil, err
	}
	image := &doc.Image{Path: "QR code", Width: qrWidth}
	if len(args) == 2 {
		if image.Width, err = style.ParseLength(args[1]); err != nil || image.Width <= 0 {
			return nil, diag.Errorf(call.Pos, "%q is not a width", args[1]).Hintf(`write a number and its unit, as in "20mm"`)
		}
	}
	if image.Form, err = x.Art.QR(args[0], call.Pos); err != nil {
		return nil, err
	}
	// The first codes of a row are not counted: one on each badge is no long calculation.
	if call.Scope.NextOccasion("qr").Call >= 4 {
		const stepsToByte = 1500
		err = call.Spend(stepsToByte * (10 + len(args[0])))
	}
	return spansOf(doc.Span{Pos: call.Pos, Kind: doc.InlineImage, Inset: &doc.Inset{Image: image}}), err
}

// term prints its first argument, and enters in the index the others, or that one.
func (x *Expander) term(call *eval.Call) (eval.Value, error) {
	args, err := texts(call, 1, 4, `term("Prestige"), or term("thieves", "Guilds", "Thieves")`)
	if err != nil {
		return nil, err
	}
	var entry []string
	for _, level := range args[min(1, len(args)-1):] {
		if level = strings.TrimSpace(level); level != "" {
			entry = append(entry, level)
		}
	}
	spans := x.label(call, call.Args[0])
	if entry != nil {
		spans = append(spans, doc.Span{Pos: call.Pos, Kind: doc.IndexTerm, Inset: &doc.Inset{Term: entry}})
	}
	return spansOf(spans...), nil
}

func cellLook(at diag.Pos, function string, cell doc.Cell) doc.Span {
	return doc.Span{Pos: at, Kind: doc.CellLook, Text: function, Inset: &doc.Inset{Cell: &cell}}
}

func (x *Expander) tint(call *eval.Call) (eval.Value, error) {
	args, err := texts(call, 2, 2, `tint("Hit", "good")`)
	if err != nil {
		return nil, err
	}
	return spansOf(append(x.label(call, call.Args[0]), cellLook(call.Pos, "tint", doc.Cell{Tint: args[1]}))...), nil
}

func spanColumns(call *eval.Call) (eval.Value, error) {
	if err := call.Want(1, 1, "span(4)"); err != nil {
		return nil, err
	}
	columns, err := call.Int(0)
	if err == nil && (columns < 1 || columns > doc.MaxSpan) {
		err = diag.Errorf(call.Pos, "a cell can span from 1 to %d columns, not %d", doc.MaxSpan, columns)
	}
	return spansOf(cellLook(call.Pos, "span", doc.Cell{ColSpan: columns})), err
}
