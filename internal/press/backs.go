package press

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
)

// warnOfBacks finds a dealt deck whose cards can be told apart from behind.
// Shaped pieces are counters, whose two faces are meant to be seen, and a piece
// that is its holder's own is worn.
func (p *Press) warnOfBacks(run *Run) {
	if run.Item.Give == nil || len(run.Things) < 2 {
		return
	}
	var stamps canvas.Stamps
	code := func(t *Thing) uint64 {
		if t.Piece.Back == nil {
			return 0
		}
		return stamps.Form(t.Piece.Back)
	}
	for _, c := range run.Copies {
		if c.Thing.Piece == nil || c.Thing.Piece.Cut != nil || c.Holder != nil && c.Row.Origin() == c.Holder.Row.Origin() {
			return
		}
	}
	first := run.Things[0]
	firstCode := code(first)
	for _, t := range run.Things[1:] {
		if code(t) != firstCode {
			p.Problems.Add(diag.Warnf(run.Item.Give[0].Pos, "backs-differ",
				"these are dealt out, but the back of %s differs from that of %q", describe(run.Item, t.Row), first.Row.Key()).
				Hintf("players can tell them apart face down; give all the same back, in one colour"))
			return
		}
	}
}
