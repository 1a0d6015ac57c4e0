package expand

import (
	"cmp"
	"math/big"
	"strconv"

	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/internal/eval"
	"kitpress/layout/doc"
)

// MaxBars is as many as can be told apart in a chart across a page.
const MaxBars = 400

const stepsToDie = 5

// cupFor returns the dice of one call. Unlike calls are counted apart, so that adding one moves no other.
func cupFor(call *eval.Call, label string) *dice.Cup {
	o := call.Scope.NextOccasion(call.Name + " " + label)
	return dice.NewCup(o.Seed, o.Subject, o.Row, o.Let, strconv.Itoa(o.Attempt), strconv.Itoa(o.Call), call.Name, label)
}

// aboutArgument places an error at the cell that a call was given, if it was given one.
func aboutArgument(call *eval.Call, err error) error {
	if cell, ok := call.Args[0].(*eval.Cell); ok && cell.File != nil {
		if problem, ok := err.(*diag.Problem); ok {
			problem.Pos = cell.Pos
		}
	}
	return err
}

func rollOf(call *eval.Call, example string) (*dice.Roll, string, error) {
	args, err := texts(call, 1, 1, example)
	if err != nil {
		return nil, "", err
	}
	roll, err := dice.Parse(args[0])
	return roll, args[0], aboutArgument(call, err)
}

func roll(call *eval.Call) (eval.Value, error) {
	roll, _, err := rollOf(call, `roll("3d6")`)
	if err != nil {
		return nil, err
	}
	const stepsToCup = 100
	return eval.Int(int(cupFor(call, roll.String()).Throw(roll))), call.Spend(stepsToCup + stepsToDie*roll.Dice())
}

func chance(call *eval.Call) (eval.Value, error) {
	args, err := texts(call, 1, 1, `chance("2d6 < 7")`)
	if err != nil {
		return nil, err
	}
	chance, work, err := dice.Chance(args[0])
	if err := cmp.Or(call.Spend(work), err); err != nil {
		return nil, aboutArgument(call, err)
	}
	return eval.Shown(eval.Ratio(chance), dice.Percent(chance), call.Pos), nil
}

// odds gives the template of that name a word for each result, with its chance in percent.
func odds(call *eval.Call) (eval.Value, error) {
	roll, label, err := rollOf(call, `odds("2d6")`)
	if err != nil {
		return nil, err
	}
	odds, err := roll.Odds()
	if err := cmp.Or(call.Spend(odds.Work), err); err != nil {
		return nil, err
	}
	if len(odds.Outcomes) > MaxBars {
		return nil, diag.Errorf(call.Pos, "%s has %d results, more than the limit of %d in a chart", label, len(odds.Outcomes), MaxBars).
			Hintf("give single figures with chance()")
	}
	box := &doc.Box{Pos: call.Pos, Name: "odds", Title: []doc.Span{{Pos: call.Pos, Text: label}}, Design: &undesigned{call.Pos, call.Scope}}
	for _, outcome := range odds.Outcomes {
		percent := new(big.Rat).SetFrac(new(big.Int).Mul(outcome.Ways, big.NewInt(100)), odds.Total)
		box.Slots = append(box.Slots, doc.Slot{Key: dice.Signed(outcome.Value), Value: []doc.Span{{Pos: call.Pos, Text: percent.FloatString(6)}}})
	}
	return eval.Content{Blocks: []doc.Block{box}}, nil
}
