package flow

import (
	"slices"

	"kitpress/layout/doc"
)

// A part is blocks that start on a new page.
type part struct {
	heads     []region // a masthead, an opener, or both
	stretches []*stretch
	pages     []*page
}

// head returns the region of a figure that opens a page.
func (b *book) head(figure Figure, marks []mark) region {
	s := b.newSetter(b.area.W, b.area.H)
	s.g.marks = marks
	s.figure(figure)
	return region{strips: s.g.finish(), columns: 1, width: b.area.W, heads: true}
}

// masthead returns what opens a document that has no title page.
func (b *book) masthead(o *structure) []region {
	if o.cover || b.Masthead == nil {
		return nil
	}
	figure := b.Masthead(o.title)
	if figure == nil {
		return nil
	}
	return []region{b.head(figure, slices.Clone(o.titled))}
}

// parts divides a document at its page breaks and openers.
func (b *book) parts(o *structure) []*part {
	last := &part{}
	if !o.contents {
		last.heads = b.masthead(o)
	}
	parts := []*part{last}
	var blocks []doc.Block
	// newPage leaves what shows nothing, such as an anchor, for the page that follows.
	newPage := func() {
		end := len(blocks)
		for end > 0 && !shows(blocks[end-1]) {
			end--
		}
		rest := slices.DeleteFunc(slices.Clone(blocks[end:]), func(block doc.Block) bool { return !isInvisible(block) })
		last.stretches, blocks = b.stretches(blocks[:end]), rest
		last = &part{}
		parts = append(parts, last)
	}
	for i := 0; i < len(o.blocks); i++ {
		if cut, ok := o.blocks[i].(*doc.Break); ok && !cut.Column {
			newPage()
			continue
		}
		s, ok := o.blocks[i].(*section)
		if !ok || !o.openers || s.depth > 1 || s.runsOn {
			blocks = append(blocks, o.blocks[i])
			continue
		}
		if underMasthead := i == 0 && len(last.heads) > 0; !underMasthead {
			newPage()
		}
		subtitle := subtitleOf(at(o.blocks, i+1))
		var opener Figure
		if isPlain(s.Spans) {
			s.chapter.Subtitle = subtitle
			opener = b.Opener(*s.chapter)
		}
		if opener == nil {
			blocks = append(blocks, s)
			continue
		}
		blocks = append(blocks, s.Heading)
		if subtitle != nil {
			i++
			blocks = append(blocks, o.blocks[i])
		}
		last.heads = append(last.heads, b.head(opener, append(hiddenMarks(blocks), mark{section: s})))
		blocks = nil
		if _, ok := at(o.blocks, i+1).(*doc.Rule); ok { // the opener has its own
			i++
		}
		if p, ok := at(o.blocks, i+1).(*doc.Paragraph); ok && isProse(p) {
			i++
			blocks = append(blocks, &opening{p})
		}
	}
	last.stretches = b.stretches(blocks)
	return parts
}

func isBreak(block doc.Block) bool {
	_, ok := block.(*doc.Break)
	return ok
}

// shows reports whether a block is worth a page.
func shows(block doc.Block) bool {
	_, rule := block.(*doc.Rule)
	return !rule && !isBreak(block) && !isInvisible(block)
}
