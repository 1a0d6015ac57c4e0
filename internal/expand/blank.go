package expand

import (
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/layout/doc"
)

// MaxBlanks is the most boxes or lines in one call: several pages of them.
const MaxBlanks = 500

func blankSpan(call *eval.Call, blank doc.WriteIn) eval.Value {
	return spansOf(doc.Span{Pos: call.Pos, Kind: doc.Blank, Inset: &doc.Inset{Blank: &blank}})
}

func field(call *eval.Call) (eval.Value, error) {
	args, err := texts(call, 1, 2, `field("Name"), or field("Name", name) to write it in`)
	if err != nil {
		return nil, err
	}
	args = append(args, "")
	return blankSpan(call, doc.WriteIn{Name: args[0], Value: args[1]}), nil
}

func boxes(call *eval.Call) (eval.Value, error) {
	n, name, err := countAndName(call, `boxes(10), boxes(10, 3) with three ticked, or boxes(10, 3, "Wounds")`)
	blank := doc.WriteIn{Name: name, Boxes: n}
	if err == nil && len(call.Args) > 1 && !eval.Blank(call.Args[1]) {
		blank.Ticked, err = call.Int(1)
	}
	if err == nil && (blank.Ticked < 0 || blank.Ticked > n) {
		err = diag.Errorf(call.Pos, "%d of %d boxes cannot be ticked", blank.Ticked, n)
	}
	if err != nil || n == 0 {
		return spansOf(), err
	}
	return blankSpan(call, blank), nil
}

func lines(call *eval.Call) (eval.Value, error) {
	n, name, err := countAndName(call, `lines(4), lines(4, notes) to write on them, or lines(4, notes, "Notes")`)
	blank := doc.WriteIn{Name: name, Lines: n}
	if err == nil && len(call.Args) > 1 {
		blank.Value, err = call.Text(1)
	}
	if err != nil || n == 0 && blank.Value == "" {
		return spansOf(), err
	}
	blank.Lines = max(n, 1)
	return blankSpan(call, blank), nil
}

func countAndName(call *eval.Call, example string) (n int, name string, err error) {
	if err := call.Want(1, 3, example); err != nil {
		return 0, "", err
	}
	if n, err = call.Int(0); err == nil && len(call.Args) == 3 {
		name, err = call.Text(2)
	}
	if err == nil && (n < 0 || n > MaxBlanks) {
		err = diag.Errorf(call.Pos, "%s takes a number from 0 to the limit of %d, not %d", call.Name, MaxBlanks, n)
	}
	return n, name, err
}
