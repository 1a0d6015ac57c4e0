package flow_test

import (
	"testing"

	"kitpress/internal/testenv"
	"kitpress/layout/flow"
)

func TestStackMeasuresAndScales(t *testing.T) {
	blocks := parse(t, "one\n\ntwo")
	full := flow.Stack(newEnv(), blocks, 100*pt, flow.Options{})
	if full.Size.H != 28*pt || full.Lines != 2 || full.LastBaseline-full.FirstBaseline != 16*pt || full.Size.W > 20*pt || full.TooWide {
		t.Errorf("%+v", full)
	}
	if half := flow.Stack(newEnv(), blocks, 100*pt, flow.Options{Scale: 500}); half.Size.H != 14*pt {
		t.Errorf("at half the size it is %v high", half.Size.H)
	}
}

func TestStackTellsOfAWordThatWasCut(t *testing.T) {
	env := newEnv()
	if !flow.Stack(env, parse(t, "Featherstonehaugh"), 30*pt, flow.Options{}).TooWide || len(env.Problems.All()) > 0 {
		t.Error("not told, or told as a problem")
	}
}

func TestStackEndsWithItsFootnotes(t *testing.T) {
	words := testenv.Words(flow.Stack(newEnv(), parse(t, "text[^a]\n\nmore\n\n[^a]: note"), 100*pt, flow.Options{}).Items)
	if last := words[len(words)-1]; last.Text != "note" {
		t.Errorf("it ends with %q", last.Text)
	}
}
