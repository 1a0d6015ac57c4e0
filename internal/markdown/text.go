package markdown

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"kitpress/internal/lazy"
	"kitpress/layout/doc"
)

// spacing is white space that has been read, and prints only if something follows it.
type spacing uint8

const (
	noSpace spacing = iota
	wordSpace
	lineEnd // a space, except in scripts that have none
)

// text reads a stretch of source in which goldmark found no markup.
func (r *reader) text(start, stop int) {
	first := sort.Search(len(r.holes), func(i int) bool { return r.holes[i].start >= start })
	for _, hole := range r.holes[first:] {
		if hole.stop > stop {
			break
		}
		r.prose(start, hole.start)
		r.fill(hole)
		start = hole.stop
	}
	r.prose(start, stop)
}

// prose reads text without holes, which may name icons and web addresses.
func (r *reader) prose(start, stop int) {
	for at := start; ; {
		colon := strings.IndexByte(r.source[at:stop], ':')
		if colon < 0 {
			break
		}
		at += colon
		before, rest := r.source[start:at], r.source[at:stop]
		if name := iconName(rest); name != "" && !strings.HasSuffix(before, `\`) {
			r.words(start, at)
			r.icon(at, name)
			start = at + len(name) + 2
		} else if scheme := webScheme(before); scheme != "" && strings.HasPrefix(rest, "://") && r.inline.link == nil && r.inline.tagLink == nil {
			address := at - len(scheme)
			r.words(start, address)
			start = address + addressLength(r.source[address:stop])
			r.inline.link = newLink(decode(r.source[address:start]))
			r.words(address, start)
			r.inline.link = nil
		}
		at = max(at+1, start)
	}
	r.words(start, stop)
}

// icon adds an icon or, for one of the Homebrewery's icon fonts, its name in brackets.
func (r *reader) icon(offset int, name string) {
	font, words, ok := strings.Cut(name, "_")
	if ok && r.mode == Foreign && slices.Contains([]string{"fas", "far", "fab", "df", "ei", "gi"}, font) {
		r.add(doc.Span{Pos: r.pos(offset), Text: "[" + strings.ReplaceAll(words, "_", " ") + "]"})
	} else {
		r.add(doc.Span{Pos: r.pos(offset), Kind: doc.Icon, Text: name})
	}
}

// iconName returns the name in the ":name:" that starts text, or "".
func iconName(text string) string {
	letters := false
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case c == ':' && letters:
			return text[1:i]
		case isAlphanumeric(c):
			letters = letters || c > '9'
		case c != '-' && c != '_':
			return ""
		}
	}
	return ""
}

func webScheme(before string) string {
	for _, scheme := range [...]string{"https", "http"} {
		if strings.HasSuffix(before, scheme) {
			return scheme
		}
	}
	return ""
}

var bareAddress = lazy.Regexp(`^[a-z]+:(?:[^\s()<>"\x{3000}-\x{30FF}\x{FF00}-\x{FFEF}]|\([^\s()]*\))*`)

// addressLength leaves out the punctuation of the sentence round an address.
func addressLength(text string) int {
	return len(strings.TrimRight(bareAddress().FindString(text), ".,:;!?'”’»]"))
}

// words adds text, with each run of white space made one space.
func (r *reader) words(start, stop int) {
	trimmed := r.trim(text.NewSegment(start, stop))
	if trimmed.Start > start {
		r.inline.space = max(r.inline.space, wordSpace)
	}
	if trimmed.IsEmpty() {
		return
	}
	words := r.source[trimmed.Start:trimmed.Stop]
	if strings.Contains(words, "  ") || strings.IndexByte(words, '\t') >= 0 || strings.IndexByte(words, '\n') >= 0 {
		words = strings.Join(strings.FieldsFunc(words, func(c rune) bool { return c == ' ' || c == '\t' || c == '\n' }), " ")
	}
	r.add(doc.Span{Pos: r.pos(trimmed.Start), Text: decode(words)})
	if trimmed.Stop < stop {
		r.inline.space = wordSpace
	}
}

var decoder = text.NewDecoder()

// decode resolves backslash escapes and character references.
func decode(raw string) string {
	if strings.IndexByte(raw, '\\') < 0 && strings.IndexByte(raw, '&') < 0 {
		return raw
	}
	return string(decoder.Decode(util.StringToReadOnlyBytes(raw)))
}

// add appends a span in the present look.
func (r *reader) add(span doc.Span) {
	state := &r.inline
	span.Marks |= state.marks | state.tagMarks
	span.Link = cmp.Or(span.Link, state.link, state.tagLink)
	if prints(span) {
		r.settleSpace(&span)
	}
	state.spans = append(state.spans, span)
}

func prints(span doc.Span) bool { return span.Kind != doc.Anchor && span.Kind != doc.IndexTerm }

// settleSpace puts the space that is owed before next. It goes into whichever
// neighbour has only the look that both share, so that no underline or link
// sticks out.
func (r *reader) settleSpace(next *doc.Span) {
	state := &r.inline
	space := state.space
	state.space = noSpace
	if space == noSpace {
		return
	}
	index := len(state.spans) - 1
	for index >= 0 && !prints(state.spans[index]) {
		index--
	}
	if index < 0 || state.spans[index].Kind == doc.LineBreak {
		return
	}
	last := &state.spans[index]
	if space == lineEnd {
		if state.keepsLineEnd(next) {
			state.spans = append(state.spans, doc.Span{Pos: next.Pos, Kind: doc.LineBreak})
			state.lineStart, state.labelled = len(state.spans), true
			return
		}
		state.lineStart = len(state.spans)
		before, _ := utf8.DecodeLastRuneInString(last.Text)
		after, _ := utf8.DecodeRuneInString(next.Text)
		if isUnspaced(before) && isUnspaced(after) {
			return
		}
	}
	shared := doc.Span{Pos: next.Pos, Text: " ", Marks: last.Marks & next.Marks}
	if last.Link == next.Link {
		shared.Link = next.Link
	}
	fits := func(span *doc.Span) bool {
		return span.Kind == doc.Words && span.Marks == shared.Marks && span.Link == shared.Link
	}
	switch {
	case fits(last):
		last.Text += " "
	case fits(next):
		next.Text = " " + next.Text
		if space == wordSpace && next.Pos.Column > 1 && !r.cursor.fixed {
			next.Pos.Column--
		}
	default:
		state.spans = append(state.spans, shared)
	}
}

func (r *reader) lineBreak(offset int) {
	r.inline.space, r.inline.keepLine = noSpace, false
	if len(r.inline.spans) > 0 {
		r.inline.spans = append(r.inline.spans, doc.Span{Pos: r.pos(offset), Kind: doc.LineBreak})
		r.inline.lineStart = len(r.inline.spans)
	}
}
