package eval

import (
	"errors"
	"sync"

	"kitpress/internal/diag"
)

const (
	// MaxSteps bounds one expression, or one derived table, to about a second.
	// Comparing each of 1,000 rows with every other takes 4 million.
	MaxSteps = 50_000_000
	// MaxBuildSteps bounds all expressions together. It leaves out each one's
	// first freeSteps, so that it does not limit the number of cards. Yendor
	// with 1,000 roles takes 97 million.
	MaxBuildSteps = 120_000_000
	freeSteps     = 1000
	// MaxLength is the most characters in an expression.
	MaxLength = 10_000
	// MaxDigits is the size of the largest number: room for the odds of 300 dice.
	MaxDigits = 1000

	maxBits = MaxDigits * 3322 / 1000

	// What takes memory or time counts as more than one step, so that MaxSteps
	// also keeps within a few hundred megabytes.
	itemSteps     = 10
	callSteps     = 10
	rowSteps      = 30
	attemptSteps  = 100
	fractionSteps = 100
)

var stepQuota = &diag.Quota{Most: MaxBuildSteps, What: "steps of calculation",
	Hint: "work out what many rows share once, under values or tables in kit.yaml; use lookup() in place of a search through every row"}

func textSteps(bytes int) int { return bytes / 2 }

// ErrNoColumn is found by errors.Is in the error about an unknown name or column.
var ErrNoColumn = errors.New("no such column")

var (
	errNotFound = errors.New("a search found nothing") // which ?? takes as nothing
	errLimit    = errors.New("past a limit")
)

// A classed problem is also one of the errors above.
type classed struct {
	*diag.Problem
	class error
}

func (c classed) Unwrap() error        { return c.Problem }
func (c classed) Is(target error) bool { return target == c.class }

// placed gives a place to an error from another package, if it has none.
func placed(err error, at diag.Pos) error {
	if err == nil {
		return nil
	}
	known, ok := errors.AsType[*diag.Problem](err)
	if !ok {
		return unplaced{diag.Errorf(at, "%v", err), err}
	}
	if _, joined := err.(interface{ Unwrap() []error }); joined || known.Pos.File != nil {
		return err
	}
	problem := *known
	problem.Pos = at
	return unplaced{&problem, err}
}

// unplaced keeps the original error for errors.Is.
type unplaced struct {
	*diag.Problem
	original error
}

func (u unplaced) Unwrap() error        { return u.Problem }
func (u unplaced) Is(target error) bool { return errors.Is(u.original, target) }

// code is a compiled expression.
type code func(*machine) (Value, error)

// A machine is the state of one evaluation.
type machine struct {
	scope   *Scope
	steps   int
	charged int // those of the steps that the build's quota knows of
	loop    loop
	warned  map[caseMiss]struct{}
}

// A loop is what #, #index and #acc mean in the test of a list function.
type loop struct {
	item, total Value
	index       int
}

// idleMachines spare a deck an allocation for each of a card's dozens of expressions.
var idleMachines = sync.Pool{New: func() any { return new(machine) }}

func (s *Scope) machine() *machine { return &machine{scope: s} }

func (m *machine) spend(steps int, at diag.Pos) error {
	m.steps += min(steps, MaxSteps+1)
	if m.steps-m.charged < freeSteps {
		return nil
	}
	return m.charge(at)
}

func (m *machine) charge(at diag.Pos) error {
	if m.steps > MaxSteps || !m.scope.problems.Spend(stepQuota, m.steps-m.charged, at) {
		return tooManySteps(at)
	}
	m.charged = m.steps
	return nil
}

func tooManySteps(at diag.Pos) error {
	return classed{diag.Errorf(at, "working this out takes more than the limit of %d million steps", MaxSteps/1_000_000).
		Hintf("use shorter lists, or lookup() in place of a search through every row"), errLimit}
}

// spendEach spends steps for each of count things, without overflow.
func (m *machine) spendEach(count, steps int, at diag.Pos) error {
	return m.spend(min(count, MaxSteps+1)*min(steps, MaxSteps+1), at)
}
