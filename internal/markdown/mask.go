package markdown

import (
	"strings"

	"kitpress/internal/eval"
	"kitpress/internal/lazy"
)

// A hole is a stretch of source that goldmark must not look into. Holes in
// code do no harm, because code is copied from the original.
type hole struct {
	start, stop int
	kind        holeKind
}

type holeKind uint8

// These holes stand for a word, and are filled with letters.
const (
	expressionHole holeKind = iota // {{ name }}
	unclosedHole                   // {{ with no end
	wikilinkHole                   // [[Page|label]], ![[image.png]]
	raisedHole                     // the ^nd^ of 2^nd^
	callHole                       // the {{ of what only a kit would work out
	literalHole                    // Liquid output, or a path with spaces, in a link's target
)

// These print nothing, and are filled with punctuation, so that emphasis may
// begin and end beside them.
const (
	silentHole     holeKind = iota + literalHole + 1 // a comment, or styling for another tool
	attributesHole                                   // {: .class #id width="50%"}
	liquidHole                                       // {% tag %}
	indexHole                                        // \index{entry!sub-entry}
	anchorHole                                       // ^block-id
	noteStartHole                                    // ^[
	noteEndHole                                      // its ]
)

// A masker finds the holes of a source in one pass.
type masker struct {
	*reader
	lineStart, lineStop int
	fenced              bool // roughly: in fenced code
	bracket             int  // the offset of the last [ on this line, or -1
	noteEnd             int  // the offset of the ] that ends an inline note
	openSpans           int  // of the Homebrewery's {{class text}}
	noCommentEnd        bool
}

var startsHole = [256]bool{'\\': true, '`': true, '{': true, '}': true, '[': true, ']': true, '%': true, '^': true}

// noBreakGap is what a Mac types for the space after # or :::, if the option key is still down.
var noBreakGap = lazy.Regexp(`(?m)^ *(?:#{1,6}|:{3,})(\x{a0})`)

func (r *reader) mask() {
	r.masked = r.source
	if r.mode == Cell {
		return
	}
	m := masker{reader: r}
	for at := 0; at < len(r.source); {
		at = m.line(at)
	}
	var gaps [][]int
	if strings.Contains(r.source, "#\u00a0") || strings.Contains(r.source, ":::\u00a0") {
		gaps = noBreakGap().FindAllStringSubmatchIndex(r.source, -1)
	}
	if len(r.holes)+len(gaps) == 0 {
		return
	}
	masked := []byte(r.source)
	for _, gap := range gaps {
		copy(masked[gap[2]:], "  ")
	}
	for _, hole := range r.holes {
		filler := byte('x')
		if hole.kind >= silentHole {
			filler = '%'
		}
		for i := hole.start; i < hole.stop; i++ {
			masked[i] = filler
		}
	}
	r.masked = string(masked)
}

// line finds the holes that start on a line, and returns where to go on.
func (m *masker) line(at int) int {
	line, _, _ := strings.Cut(m.source[at:], "\n")
	m.lineStart, m.lineStop, m.bracket, m.noteEnd, m.openSpans = at, at+len(line), -1, -1, 0
	if fence := strings.TrimLeft(line, "> \t"); strings.HasPrefix(fence, "~~~") ||
		strings.HasPrefix(fence, "```") && !strings.Contains(strings.TrimLeft(fence, "`"), "`") {
		m.fenced = !m.fenced
	}
	if m.homebrewery && line != "" && strings.Trim(line, ": ") == "" && line[0] == ':' && len(strings.TrimSpace(line)) < 3 {
		return m.add(at, len(line), silentHole)
	}
	for at < m.lineStop {
		if startsHole[m.source[at]] {
			at = m.construct(at, m.source[at:m.lineStop])
		} else {
			at++
		}
	}
	if at == m.lineStop {
		at++
	}
	return at
}

func (m *masker) add(start, length int, kind holeKind) int {
	m.holes = append(m.holes, hole{start, start + length, kind})
	return start + length
}

// Each pattern ends at the next character that could start it again, which
// keeps the pass linear.
var (
	wikilink     = lazy.Regexp(`^\[\[[^\[\]{}]*[^\[\]{}\s][^\[\]{}]*\]\]`)
	raised       = lazy.Regexp(`^\^[\pL\pN+-]+\^`)
	spacedPath   = lazy.Regexp(`^\]\([^\s()\[\]{}<>"'][^()\[\]{}<>"']*(?:\.(?i:md|png|jpe?g|svg|webp|gif)|#[\pL\pN_-]+)\)`)
	blockID      = lazy.Regexp(`^\^[a-zA-Z0-9-]{6,}\s*$`)
	inlineNote   = lazy.Regexp(`^\^\[(?:[^\[\]^]|\[[^\[\]^]*\])+\]`)
	latexIndex   = lazy.Regexp(`^\\index\{(?:[^{}]|\{[^{}]*\})*\}`)
	latexStyling = lazy.Regexp(`^\\(?:(?:[vh]space\*?|label|(?:this)?pagestyle|begin|end)\{[^{}]*\}|(?:noindent|centering|[vh]fill|(?:small|med|big)skip|tableofcontents|printindex|maketitle|(?:front|main|back)matter)\b)`)
	attributes   = lazy.Regexp(`^\{(?::[ .#/:a-z][^{}]*|\s*[.#][\pL_][^{}]*|-)\}`)
	properties   = lazy.Regexp(`^\{\s*[a-z-]+[=:][^{}]+\}`)
	liquidTag    = lazy.Regexp(`^\{%[^{}]*%\}`)
	liquidOutput = lazy.Regexp(`^\{\{\s*(?:site\.(?:base)?url\s*|[^{}|]*\|\s*(?:relative|absolute)_url\s*)\}\}`)
	kitCall      = lazy.Regexp(`^\{\{ *(?:term|include|table|icon|qr|tint|markdown)\("`)
	brewSpan     = lazy.Regexp(`^\{\{(?:(?:pageNumber|footnote\b)[^{}]*|(?:[^\s{}"]|"[^"{}]*")+ ?)`)
)

// construct looks at a character that may start a hole, and returns where to go on.
func (m *masker) construct(at int, rest string) int {
	before := byte('\n')
	if at > m.lineStart {
		before = m.source[at-1]
	}
	switch rest[0] {
	case '`':
		return at + codeSpanLength(rest)
	case '\\':
		if found := latexIndex().FindString(rest); found != "" {
			return m.add(at, len(found), indexHole)
		} else if found := latexStyling().FindString(rest); found != "" {
			return m.add(at, len(found), silentHole)
		} else if strings.HasPrefix(rest, `\{{`) {
			return at + 3
		}
		return at + min(2, len(rest))
	case '{':
		return m.brace(at, rest, before)
	case '}':
		if m.openSpans > 0 && strings.HasPrefix(rest, "}}") {
			m.openSpans--
			return m.add(at, 2, silentHole)
		}
	case '[':
		m.bracket = at
		if !strings.HasPrefix(rest, "[[") || before == '[' {
			break
		}
		// [[1]](address) is a link with brackets in its text.
		if found := wikilink().FindString(rest); found != "" && !strings.HasPrefix(rest[len(found):], "(") {
			if before == '!' {
				return m.add(at-1, len(found)+1, wikilinkHole)
			}
			return m.add(at, len(found), wikilinkHole)
		}
	case ']':
		if at == m.noteEnd {
			return m.add(at, 1, noteEndHole)
		}
		// pandoc's [words]{.class}
		if m.bracket >= 0 && attributes().MatchString(rest[1:]) && (len(m.holes) == 0 || m.holes[len(m.holes)-1].stop <= m.bracket) {
			m.add(m.bracket, 1, silentHole)
			return m.add(at, 1, silentHole)
		}
		m.bracket = -1
		if strings.HasPrefix(rest, "](") {
			if found := spacedPath().FindString(rest); strings.Contains(found, " ") {
				return m.add(at+len("]("), len(found)-len("]()"), literalHole)
			}
		}
	case '%':
		if strings.HasPrefix(rest, "%%") && !m.fenced && (before < '0' || before > '9') {
			return m.comment(at, "%%")
		}
	case '^':
		if found := inlineNote().FindString(rest); found != "" {
			m.noteEnd = at + len(found) - 1
			return m.add(at, 2, noteStartHole)
		} else if found := raised().FindString(rest); found != "" && before != '[' {
			return m.add(at, len(found), raisedHole)
		} else if (before == ' ' || before == '\n') && blockID().MatchString(rest) {
			return m.add(at, len(strings.TrimSpace(rest)), anchorHole)
		}
	}
	return at + 1
}

func (m *masker) brace(at int, rest string, before byte) int {
	switch {
	case !strings.HasPrefix(rest, "{{"):
	case m.mode == Kit:
		if length := eval.Closing(rest[2:]); length >= 0 {
			return m.add(at, length+4, expressionHole)
		}
		m.add(at, 2, unclosedHole)
		return m.lineStop
	default:
		if found := liquidOutput().FindString(rest); found != "" {
			return m.add(at, len(found), literalHole)
		}
		if !m.fenced && kitCall().MatchString(rest) {
			return m.add(at, len("{{"), callHole)
		}
		// Without an end on its line, it opens a block.
		if found := brewSpan().FindString(rest); m.homebrewery && found != "" && strings.TrimSpace(rest[len(found):]) != "" {
			m.openSpans++
			return m.add(at, len(found), silentHole)
		}
		return at + 2
	}
	if found := liquidTag().FindString(rest); found != "" {
		if strings.Trim(found, "{%-} ") == "comment" && !m.fenced {
			return m.comment(at, strings.Replace(found, "comment", "endcomment", 1))
		}
		return m.add(at, len(found), liquidHole)
	}
	found := attributes().FindString(rest)
	if found == "" && (m.homebrewery || before == ')') {
		found = properties().FindString(rest)
	}
	if found == "" || found == "{-}" && m.source[m.lineStart] != '#' {
		return at + 1
	}
	return m.add(at, len(found), attributesHole)
}

// comment hides all up to the end mark, which may be on a later line.
func (m *masker) comment(at int, end string) int {
	if !m.noCommentEnd {
		if length := strings.Index(m.source[at+2:], end); length >= 0 {
			return m.add(at, 2+length+len(end), silentHole)
		}
	}
	m.noCommentEnd = true
	return at + 2
}

// codeSpanLength returns the length of the code span that starts a line, or
// of its backticks if it does not end.
func codeSpanLength(line string) int {
	ticks := func(at int) int { return len(line[at:]) - len(strings.TrimLeft(line[at:], "`")) }
	opening := ticks(0)
	for at := opening; ; {
		next := strings.IndexByte(line[at:], '`')
		if next < 0 {
			return opening
		}
		closing := ticks(at + next)
		at += next + closing
		if closing == opening {
			return at
		}
	}
}
