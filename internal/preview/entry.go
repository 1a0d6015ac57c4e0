package preview

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"kitpress/internal/kit"
	"kitpress/internal/pack"
	"kitpress/internal/pdf"
	"kitpress/internal/png"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
	"kitpress/layout/flow"
)

// shown is a build without errors, and what has been drawn of it.
type shown struct {
	kit     *kit.Kit
	holders []*pack.Holder
	runs    []*press.Run
	files   []*press.File

	painter png.Painter
	writer  pdf.Writer

	stamping sync.Mutex
	stamps   canvas.Stamps
}

// An entry is an item, or a file that is no item's, as one reader gets it.
type entry struct {
	name, title string
	things      []*press.Thing
	copies      []press.Copy  // nil for a file
	files       []*press.File // to download
}

func (s *shown) file(name string) *press.File {
	if s == nil {
		return nil
	}
	return find(s.files, func(file *press.File) bool { return file.Path == name })
}

func (s *shown) holder(id string) *pack.Holder {
	return find(s.holders, func(h *pack.Holder) bool { return h.ID() == id })
}

func (s *shown) run(name string) *press.Run {
	return find(s.runs, func(run *press.Run) bool { return run.Item.Name == name })
}

// same compares holders that may come from different builds.
func same(a, b *pack.Holder) bool {
	return a == b || a != nil && b != nil && a.Table == b.Table && a.Key == b.Key
}

// entries returns what a holder gets or, for nil, all that the organiser has.
func (s *shown) entries(holder *pack.Holder) (all []*entry) {
	for _, run := range s.runs {
		if e := s.ofRun(run, holder); e != nil {
			all = append(all, e)
		}
	}
	for _, file := range s.files {
		switch {
		case file.Run != nil || !same(file.Holder, holder):
		case holder == nil:
			all = append(all, ofFile(file))
		default:
			all = slices.Insert(all, 0, ofFile(file))
		}
	}
	return all
}

// entry returns the one that an item's name or a file's path means, or nil.
func (s *shown) entry(name string, holder *pack.Holder) *entry {
	if run := s.run(name); run != nil {
		return s.ofRun(run, holder)
	}
	if file := s.file(name); file != nil && (holder == nil || same(file.Holder, holder)) {
		return ofFile(file)
	}
	return nil
}

func (s *shown) ofRun(run *press.Run, holder *pack.Holder) *entry {
	e := &entry{name: run.Item.Name, title: run.Title, things: run.Things, copies: run.Copies}
	if holder != nil {
		e.copies = slices.DeleteFunc(slices.Clone(e.copies), func(c press.Copy) bool { return !same(c.Holder, holder) })
		e.things = press.ThingsOf(e.copies)
	}
	if len(e.things) == 0 || run.Item.Bought {
		return nil
	}
	for _, file := range s.files {
		whole := path.Dir(file.Path) == "."
		sameForAll := whole && len(run.Things) == 1 && file.Readers != kit.Control && e.things[0].Book != nil
		if file.Run == run && (holder == nil && whole || holder != nil && (same(file.Holder, holder) || sameForAll)) {
			e.files = append(e.files, file)
		}
	}
	return e
}

func ofFile(file *press.File) *entry {
	e := &entry{name: file.Path, title: cmp.Or(file.Document.Title, kit.Readable(strings.TrimSuffix(file.Path, ".pdf"))), files: []*press.File{file}}
	e.things = []*press.Thing{{Book: &flow.Book{Document: file.Document}}}
	if file.Run == nil && file.Holder != nil {
		e.title = "Pack of " + file.Holder.Name
	}
	return e
}

func (e *entry) isPieces() bool { return e.things[0].Piece != nil }
