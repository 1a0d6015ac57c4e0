package eval

import (
	"sync"
)

// An Occasion is all that fixes a roll of the dice, so that other edits leave it alone.
type Occasion struct {
	Seed    string
	Subject string // the table or item
	Row     string // the key, as it is before any let
	Let     string
	Attempt int // under until, from 0
	Call    int // how many like calls came before on this occasion
}

type occasions struct {
	Occasion
	mu    sync.Mutex
	calls map[string]int
}

// Occasion returns what was last set by WithOccasion or by Derive.
func (s *Scope) Occasion() Occasion { return s.occasion.Occasion }

// WithOccasion sets the occasion and counts calls afresh. Each document or
// piece needs its own, or its rolls would depend on which was made first.
func (s *Scope) WithOccasion(o Occasion) *Scope {
	inner := *s
	inner.occasion = &occasions{Occasion: o}
	return &inner
}

// NextOccasion returns the occasion of one more call. Calls are counted apart
// for each label, such as "roll 3d6".
func (s *Scope) NextOccasion(label string) Occasion {
	o := s.occasion
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.calls == nil {
		o.calls = map[string]int{}
	}
	next := o.Occasion
	next.Call = o.calls[label]
	o.calls[label]++
	return next
}
