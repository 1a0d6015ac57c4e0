package diag

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
)

// A List collects problems from any number of goroutines. The zero List is
// ready to use, and a nil *List discards what it is given, which suits trial
// layouts.
type List struct {
	// Progress goes with the list because every stage is handed that. It may be nil.
	Progress *Progress

	mu       sync.Mutex
	problems map[Problem]struct{}
	errors   int
	spent    sync.Map // from a *Quota to an *atomic.Int64
	stopped  atomic.Bool
}

// Add records err, which may be nil or joined from several errors. A problem
// that arises twice is kept once.
func (l *List) Add(err error) { l.AddAt(Pos{}, err) }

// AddAt is like Add, and gives a place to errors that have none.
func (l *List) AddAt(at Pos, err error) {
	if l == nil || err == nil || l.Stopped() {
		return
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			l.AddAt(at, each)
		}
		return
	}
	problem := Problem{Message: err.Error()}
	if known, ok := errors.AsType[*Problem](err); ok {
		problem = *known
	}
	problem.Pos = problem.Pos.Or(at)

	l.mu.Lock()
	defer l.mu.Unlock()
	l.keep(problem)
	if l.errors == MaxErrors {
		l.keep(*Excessf(Pos{}, "kitpress stopped at its limit of %s errors", Grouped(MaxErrors)).Hintf("mend these, and build again to see any others"))
	}
}

func (l *List) keep(problem Problem) {
	if problem.Excess && l.stopped.Swap(true) {
		return
	}
	if l.problems == nil {
		l.problems = map[Problem]struct{}{}
	}
	if _, known := l.problems[problem]; !known && problem.Severity == Error {
		l.errors++
	}
	l.problems[problem] = struct{}{}
}

// All returns the problems in the order of their places.
func (l *List) All() []*Problem {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	var all []*Problem
	for problem := range l.problems {
		all = append(all, &problem)
	}
	slices.SortFunc(all, compare)
	// A file that was opened twice gives the same problem at two *Files.
	return slices.CompactFunc(all, func(a, b *Problem) bool { return compare(a, b) == 0 })
}

// Err returns the problems as one error, or nil.
func (l *List) Err() error {
	var all []error
	for _, problem := range l.All() {
		all = append(all, problem)
	}
	return errors.Join(all...)
}

// Failed reports whether the list holds an error.
func (l *List) Failed() bool {
	if l == nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.errors > 0
}

func compare(a, b *Problem) int {
	return cmp.Or(
		cmp.Compare(a.Pos.fileName(), b.Pos.fileName()),
		cmp.Compare(a.Pos.Line, b.Pos.Line),
		cmp.Compare(a.Pos.Column, b.Pos.Column),
		cmp.Compare(a.Severity, b.Severity),
		cmp.Compare(a.Message, b.Message),
		cmp.Compare(a.Hint, b.Hint),
	)
}

func (p Pos) fileName() string {
	if p.File == nil {
		return ""
	}
	return p.File.Name
}
