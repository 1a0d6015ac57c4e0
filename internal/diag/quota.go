package diag

import (
	"strconv"
	"sync/atomic"
)

// A Quota limits something in a whole build, however thinly it is spread over
// files, rows and holders.
type Quota struct {
	Most int
	What string // in the plural
	Hint string
}

// MaxErrors is more than anyone reads; one mistake often fails in every row.
const MaxErrors = 1000

// Spend counts n against a quota, and reports whether work may go on. Passing
// the quota stops the list, with an error at the place where that happened.
func (l *List) Spend(q *Quota, n int, at Pos) bool {
	if l == nil {
		return true
	}
	spent, ok := l.spent.Load(q)
	if !ok {
		spent, _ = l.spent.LoadOrStore(q, new(atomic.Int64))
	}
	if spent.(*atomic.Int64).Add(int64(n)) > int64(q.Most) {
		l.Add(Excessf(at, "here the build passes its limit of %s %s in all", Grouped(q.Most), q.What).Hintf("%s", q.Hint))
	}
	return !l.Stopped()
}

// RenewQuotas starts the count of each again from nothing.
func (l *List) RenewQuotas() { l.spent.Clear() }

// Unforeseen returns what is still to be spent on work that was counted in advance.
// A fair estimate stands, so that the refusal of a quota comes before the work.
func Unforeseen(foreseen, actual int) int {
	const fair = 3 // times
	return max(actual-fair*foreseen, 0)
}

// Stopped reports whether an excess has ended the build. The work that remains
// should then be skipped, and its problems are not recorded.
func (l *List) Stopped() bool { return l != nil && l.stopped.Load() }

// Grouped returns a count with commas between its thousands.
func Grouped(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
