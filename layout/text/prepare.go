package text

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"kitpress/internal/diag"
	"kitpress/layout/style"
)

// A Paragraph is shaped text that can be broken at any number of widths, from
// any number of goroutines.
type Paragraph struct {
	MinWidth    style.Length // of the widest word, unhyphenated
	MaxWidth    style.Length // of the longest line if only forced breaks are taken
	RightToLeft bool

	library *Library
	options Options
	spans   []Span
	items   []item // the last has a forced break
	mixed   bool   // some items run from right to left
	blank   bool   // it has nothing but tags, and takes no room
}

// An item is a piece of a word, an object, or nothing but a place for a tag, a
// space or a break.
type item struct {
	piece  *piece
	width  style.Length
	space  style.Length // after it
	span   int32
	joint  joint
	level  uint8 // of the bidirectional algorithm; odd runs from right to left
	object bool
}

func (it *item) isEmpty() bool { return it.piece == nil && it.width == 0 && !it.object }

// tabStop is the number of columns between tabs in preformatted text.
const tabStop = 4

// A builder turns spans into items.
type builder struct {
	*Paragraph
	problems *diag.List
	list     []item
	reported []*diag.Problem

	span    int32
	style   *style.Text
	hand    *hand
	space   style.Length
	level   uint8
	last    int    // the latest item that shows, if nothing parts it from what comes next; else -1
	recent  string // the latest word
	inDice  bool   // the latest word is a die, or a sign after one
	column  int    // in preformatted text
	started bool   // the line has something on it
}

var builders = sync.Pool{New: func() any { return new(builder) }}

// Prepare shapes a paragraph. It keeps spans, which must not change afterwards.
func (l *Library) Prepare(spans []Span, options Options, problems *diag.List) *Paragraph {
	p := &Paragraph{library: l, options: options, spans: spans}
	b := builders.Get().(*builder)
	defer builders.Put(b)
	*b = builder{Paragraph: p, problems: problems, list: b.list[:0], reported: b.reported[:0], last: -1}
	if err := l.kitProblems(); err != nil {
		problems.Add(err)
	}
	levels := p.resolveDirections()
	for i := range spans {
		span, before := &spans[i], len(b.list)
		b.span = int32(i)
		if span.Object == nil && levels == nil {
			b.addText(span.Text, 0)
		} else if span.Object == nil {
			for _, run := range levels[i] {
				b.addText(run.text, run.level)
			}
		} else {
			if levels != nil {
				b.level = levels[i][0].level
			}
			b.addObject(span.Object)
		}
		if span.Tag != 0 && len(b.list) == before {
			b.add(item{})
		}
	}
	b.finish()
	return p
}

func (b *builder) add(it item) {
	it.span, it.level = b.span, b.level
	b.list = append(b.list, it)
}

// separators marks the bytes with which a space or a line end can start.
var separators = [256]bool{' ': true, '\t': true, '\n': true, '\r': true, '\v': true, '\f': true, 0xc2: true, 0xe2: true}

func (b *builder) addText(text string, level uint8) {
	if text == "" {
		return
	}
	if s := b.spans[b.span].Style; s != b.style || (level%2 == 1) != b.hand.rightToLeft {
		b.setStyle(s, level%2 == 1)
	}
	b.level = level
	start := 0
	for at := 0; at < len(text); at++ {
		if !separators[text[at]] {
			continue
		}
		r, size := rune(text[at]), 1
		if r > unicode.MaxASCII {
			if r = firstRune(text[at:]); r != '\u00a0' && r != '\u0085' && r != '\u2028' && r != '\u2029' {
				continue
			}
			size = len(string(r))
		}
		b.addWord(text[start:at], text[at:])
		switch {
		case r == '\n' || r > unicode.MaxASCII && r != '\u00a0':
			b.endLine()
		case r == '\u00a0':
			b.addKeptSpace(1, fixedSpace)
		case !b.options.Preformatted:
			b.addSpace()
		case r == '\t':
			b.addKeptSpace(tabStop-b.column%tabStop, wordSpace)
		case r != '\r':
			b.addKeptSpace(1, wordSpace)
		}
		start = at + size
		at = start - 1
	}
	b.addWord(text[start:], "")
}

func (b *builder) setStyle(s *style.Text, rightToLeft bool) {
	b.style, b.hand = s, b.library.hand(s, b.options.Language, rightToLeft)
	b.space = b.hand.spaceAt(s)
	if problem := b.hand.problem; problem != nil {
		if told, _ := b.library.checked.Load(s.Family); told != problem.Message {
			b.report(problem)
		}
	}
	for _, note := range b.hand.notes {
		b.report(note)
	}
}

func (b *builder) addWord(text, rest string) {
	if text == "" {
		return
	}
	span := &b.spans[b.span]
	if b.last >= 0 {
		b.allowBreakBefore(firstRune(text))
	} else if n := len(b.list) - 1; b.started && b.list[n].joint == wordSpace && b.staysWithPrevious(text, rest) {
		b.list[n].joint = fixedSpace
	} else {
		b.inDice = false
	}
	for _, part := range b.hand.word(text).parts {
		if span.Late != nil {
			part.joint = joined
		}
		if b.last >= 0 {
			b.closeUpBefore(part.piece)
			part.piece = b.joinLetters(part.piece)
		}
		b.add(item{piece: part.piece, width: part.width.at(b.style.Size), joint: part.joint})
		if part.missing || part.damage != nil || part.face.note != nil {
			b.reportPiece(part.piece, span.Pos)
		}
		b.last, b.started = len(b.list)-1, true
	}
	if b.options.Preformatted {
		b.column += len([]rune(text))
	}
	b.recent = text
}

// joinLetters keeps Arabic letters joined where the style changes inside a word.
// It returns what to add in place of next.
func (b *builder) joinLetters(next *piece) *piece {
	previous := &b.list[b.last]
	if !next.hand.rightToLeft || previous.piece == nil || previous.piece.missing || next.missing {
		return next
	}
	before, after := lastRune(strings.TrimRightFunc(previous.piece.Text, unicode.IsMark)), firstRune(next.Text)
	if !unicode.Is(unicode.Arabic, before) || !unicode.Is(unicode.Arabic, after) {
		return next
	}
	previous.piece = previous.piece.joinedTo(0, after)
	previous.width = previous.piece.width.at(b.spans[previous.span].Style.Size)
	return next.joinedTo(before, 0)
}

// staysWithPrevious reports whether the space before a word must not end a line:
// inside "2d6 + 3", before a dash, and round punctuation as French spaces it.
func (b *builder) staysWithPrevious(text, rest string) bool {
	if b.inDice && startsNumber(text) {
		b.inDice = false
		return true
	}
	if b.recent == "«" || b.recent == "§" {
		return true
	}
	if len(text) > 4 || text[0] <= unicode.MaxASCII && text[0] >= 'A' && text != "x" {
		return false
	}
	switch strings.TrimRight(text, ".,") {
	case "+", "-", "−", "–", "×", "x", "*":
		b.inDice = isDice(b.recent) && startsNumber(strings.TrimLeft(rest, " "))
		return b.inDice || text == "–"
	case "!", "?", ";", ":", "»", "%", "—":
		return true
	}
	return false
}

// isDice reports whether a word ends like 2d6 or W20.
func isDice(text string) bool {
	die := strings.TrimRightFunc(text, unicode.IsDigit)
	return len(die) < len(text) && strings.ContainsRune("dDW", lastRune(die))
}

// objectRune stands for an object where text is analysed.
const objectRune = '\ufffc'

// allowBreakBefore decides whether a line may end between two spans that touch.
func (b *builder) allowBreakBefore(next rune) {
	previous := lastRune(b.recent)
	switch {
	case previous == objectRune && next == objectRune:
	case (previous == objectRune || next == objectRune) && !isEastAsian(previous) && !isEastAsian(next):
		return // an icon keeps to its number, and to the full stop after it
	case !slices.Contains(breaksInside("a"+string(previous)+string(next)), 1+len(string(previous))):
		return
	}
	b.list[b.last].joint = jointBetween(previous, next)
}

func (b *builder) addObject(object *Object) {
	if b.last >= 0 {
		b.allowBreakBefore(objectRune)
	}
	b.add(item{width: object.Width, object: true})
	b.last, b.started, b.recent, b.inDice = len(b.list)-1, true, string(objectRune), false
}

// addSpace adds a word space, unless one has just been added.
func (b *builder) addSpace() {
	if b.last >= 0 {
		b.endItemWith(b.space, wordSpace)
	}
}

// addKeptSpace adds spaces that count even in a row, or at the start of a line.
func (b *builder) addKeptSpace(count int, kind joint) {
	b.column += count
	width := b.space * style.Length(count)
	if b.last >= 0 {
		b.endItemWith(width, kind)
		return
	}
	b.add(item{width: width})
	if kind == wordSpace && b.recent != "" {
		b.list[len(b.list)-1].joint = wordSpace
	}
	b.started = true
}

func (b *builder) endItemWith(space style.Length, kind joint) {
	if b.list[len(b.list)-1].level != b.level {
		b.add(item{})
	}
	it := &b.list[len(b.list)-1]
	it.space, it.joint = space, kind
	if b.spans[b.span].Late != nil {
		it.joint = fixedSpace
	}
	b.last = -1
}

func (b *builder) endLine() {
	if n := len(b.list) - 1; n < 0 || b.list[n].joint == forcedBreak {
		b.add(item{})
	}
	// Tags at the end must not keep a space, or start a line of their own.
	for i := len(b.list) - 1; i >= 0 && b.list[i].joint != forcedBreak; i-- {
		b.list[i].space, b.list[i].joint = 0, joined
		if !b.list[i].isEmpty() {
			break
		}
	}
	b.list[len(b.list)-1].joint = forcedBreak
	b.last, b.started, b.column, b.recent, b.inDice = -1, false, 0, "", false
}

// finish ends the last line and measures the paragraph.
func (b *builder) finish() {
	if len(b.list) == 0 {
		return
	}
	b.blank = !slices.ContainsFunc(b.list, func(it item) bool { return !it.isEmpty() || it.joint == forcedBreak })
	if b.list[len(b.list)-1].joint != forcedBreak {
		b.endLine()
	}
	b.items = slices.Clone(b.list)
	var word, line style.Length
	for i := range b.items {
		it := &b.items[i]
		word, line = word+it.width, line+it.width
		if it.joint <= fixedSpace {
			word, line = word+it.space, line+it.space
			continue
		}
		ending := b.ending(it)
		b.MinWidth = max(b.MinWidth, word+ending)
		if it.joint == forcedBreak {
			b.MaxWidth, line = max(b.MaxWidth, line+ending), 0
		}
		word, line = 0, line+it.space
	}
	b.MinWidth = min(b.MinWidth, b.MaxWidth)
}

// ending returns what a line gains or loses by ending with an item: a hyphen
// shows, and the blank after the last letter does not count.
func (p *Paragraph) ending(it *item) style.Length {
	if it.piece == nil || it.piece.overhang == 0 && it.joint != softBreak {
		return 0
	}
	change := -p.hanging(it, it.piece.overhang)
	if it.joint == softBreak {
		change += it.piece.hand.hyphenAfter(it.piece).width.at(p.spans[it.span].Style.Size)
	}
	return change
}

// hanging returns how far so many blank font units at the end of an item may hang
// outside a line. With two directions, the last item need not be the outermost.
func (p *Paragraph) hanging(it *item, units int32) style.Length {
	if p.mixed {
		return 0
	}
	return it.piece.toEms(units).at(p.spans[it.span].Style.Size)
}
