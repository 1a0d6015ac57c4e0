package preview

import (
	"fmt"
	"slices"
	"time"

	"kitpress/internal/build"
	"kitpress/internal/diag"
	"kitpress/internal/press"
)

// headStart is how long the browser has the processor for the new pages, before
// the rest of the kit is built.
const headStart = 200 * time.Millisecond

// Rebuild shows a save. The item that is open is built by itself at once, so
// that it does not wait for a large kit, and the whole follows in the
// background. Rebuild returns the files known to be read. report is given the
// problems of each whole build.
func (s *Server) Rebuild(request build.Request, report func([]*diag.Problem)) (sources []string) {
	s.mu.Lock()
	s.saves++
	save, open, good := s.saves, s.open, s.current.good
	s.mu.Unlock()

	whole := func() (sources []string) {
		s.building.Lock()
		defer s.building.Unlock()
		if s.isOvertaken(save) {
			return nil
		}
		b := build.Run(request)
		defer b.Close()
		next := state{good: good, problems: b.Problems(), failed: b.Failed()}
		if !next.failed {
			next.good = &shown{kit: b.Press.Kit, holders: b.Press.Packs.Holders, runs: b.Runs, files: b.Files}
		}
		if s.publish(save, next) {
			report(next.problems)
		}
		return b.Sources()
	}
	if good == nil || len(good.runs) == 1 || good.run(open) == nil {
		return whole()
	}

	part := request
	part.Only = []string{open}
	b := build.Run(part)
	defer b.Close()
	if b.Failed() {
		return whole()
	}
	// What the rest of the kit had wrong stands until that is built.
	next := *s.state()
	good = good.with(b)
	next.good = good
	s.publish(save, next)
	time.AfterFunc(headStart, func() { whole() })
	return b.Sources()
}

// with returns s with the items of a newer build in place of its own.
func (s *shown) with(b *build.Build) *shown {
	mixed := &shown{kit: b.Press.Kit, holders: b.Press.Packs.Holders, runs: slices.Clone(s.runs), files: slices.Clone(s.files)}
	for _, run := range b.Runs {
		if old := s.run(run.Item.Name); old != nil {
			mixed.runs[slices.Index(s.runs, old)] = run
			mixed.files = slices.DeleteFunc(mixed.files, func(file *press.File) bool { return file.Run == old })
		}
	}
	mixed.files = append(mixed.files, b.Files...)
	return mixed
}

func (s *Server) isOvertaken(save int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return save != s.saves
}

// publish tells every open page of a state, unless there has been a later save.
func (s *Server) publish(save int, next state) bool {
	// The time also tells a page that is still open that the server is a new one.
	next.version, next.replaced = fmt.Sprint(time.Now().UnixNano()), make(chan struct{})
	s.mu.Lock()
	defer s.mu.Unlock()
	if save != s.saves {
		return false
	}
	close(s.current.replaced)
	s.current = &next
	return true
}
