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
	n, err := blankCount(call, `boxes(10), or boxes(10, 3) with three ticked`)
	blank := doc.WriteIn{Name: "Box", Boxes: n}
	if err == nil && len(call.Args) == 2 && !eval.Blank(call.Args[1]) {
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
	n, err := blankCount(call, `lines(4), or lines(4, notes) to write on them`)
	blank := doc.WriteIn{Name: "Lines", Lines: n}
	if err == nil && len(call.Args) == 2 {
		blank.Value, err = call.Text(1)
	}
	if err != nil || n == 0 && blank.Value == "" {
		return spansOf(), err
	}
	blank.Lines = max(n, 1)
	return blankSpan(call, blank), nil
}

func blankCount(call *eval.Call, example string) (int, error) {
	if err := call.Want(1, 2, example); err != nil {
		return 0, err
	}
	n, err := call.Int(0)
	if err == nil && (n < 0 || n > MaxBlanks) {
		err = diag.Errorf(call.Pos, "%s takes a number from 0 to the limit of %d, not %d", call.Name, MaxBlanks, n)
	}
	return n, err
}
