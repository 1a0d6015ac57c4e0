package diag

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Progress counts the work that is under way, for someone who is waiting. It is
// safe for concurrent use, and a nil *Progress counts nothing.
type Progress struct {
	mu    sync.Mutex
	tasks []*task // in the order in which they began
}

type task struct {
	what      string
	done, all int
}

// Track announces n steps, named in the plural, and returns work so wrapped that
// each call counts as one. Steps of one name that overlap are counted together.
func (p *Progress) Track(what string, n int, work func(i int)) func(i int) {
	if p == nil || n < 2 {
		return work
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.IndexFunc(p.tasks, func(t *task) bool { return t.what == what })
	if i < 0 {
		i = len(p.tasks)
		p.tasks = append(p.tasks, &task{what: what})
	}
	t := p.tasks[i]
	t.all += n
	return func(i int) {
		defer p.step(t)
		work(i)
	}
}

func (p *Progress) step(t *task) {
	p.mu.Lock()
	defer p.mu.Unlock()
	t.done++
	if t.done == t.all {
		p.tasks = slices.DeleteFunc(p.tasks, func(other *task) bool { return other == t })
	}
}

// String says how far each unfinished task is: "2 of 9 items, 40 of 500 pages".
func (p *Progress) String() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	parts := make([]string, len(p.tasks))
	for i, t := range p.tasks {
		parts[i] = fmt.Sprintf("%d of %d %s", t.done, t.all, t.what)
	}
	return strings.Join(parts, ", ")
}

// Track is that of the list's Progress.
func (l *List) Track(what string, n int, work func(i int)) func(i int) {
	if l == nil {
		return work
	}
	return l.Progress.Track(what, n, work)
}
