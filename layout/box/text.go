package box

import (
	"fmt"
	"slices"
	"sync"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
	"kitpress/layout/style"
)

// A Type is how the text of a box is set.
type Type struct {
	Env     flow.Env // its Problems are not used
	Base    *style.Block
	Scope   string       // as in flow.Options
	MinSize style.Length // to which it may shrink
	Promise *Promise     // nil if any size down to that will do
	Lines   int          // the most that it may take; 0 for any number
	Tight   bool         // it reaches from the top of the capitals to the last baseline
	Name    string       // as messages call it: "title"

	mu    sync.Mutex
	short map[shortKey]*setting
}

// A Promise is a size that the user has asked for, and that a box may have no room for.
type Promise struct {
	Size style.Length
	Pos  diag.Pos
}

// A shortKey finds the setting of a few words that many pieces have, such as a kind or a cost.
type shortKey struct {
	words       string
	marks       doc.Marks
	width, size style.Length
}

// A Text is blocks that shrink to fit their box.
type Text struct {
	*Type
	Blocks []doc.Block

	mu       sync.Mutex
	settings []*setting
}

const (
	// sizeStep is fine enough to waste little room, and coarse enough that a
	// deck has few sizes.
	sizeStep = style.Pt / 4
	// rememberedSettings bounds what a text that many pieces share keeps.
	rememberedSettings = 32
	// Texts up to longestShort bytes are remembered, up to rememberedShort for each Type.
	longestShort, rememberedShort = 48, 256
)

// A setting is a text at one width and size.
type setting struct {
	flow.Stacked
	width, size style.Length
	top, height style.Length // what is trimmed above, and the height that is left
	problems    diag.List    // which count only if this setting is drawn
}

func (t *Text) floor() style.Length { return min(t.MinSize, t.Base.Size) }

func (t *Text) at(width, size style.Length) *setting {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, known := range t.settings {
		if known.width == width && known.size == size {
			return known
		}
	}
	set := t.recall(width, size)
	if len(t.settings) < rememberedSettings {
		t.settings = append(t.settings, set)
	}
	return set
}

// recall sets the text, unless another of its Type had the same words.
func (t *Text) recall(width, size style.Length) *setting {
	span, ok := onlyWords(t.Blocks)
	if !ok || len(span.Text) > longestShort {
		return t.set(width, size)
	}
	key := shortKey{span.Text, span.Marks, width, size}
	t.Type.mu.Lock()
	set := t.short[key]
	t.Type.mu.Unlock()
	if set != nil {
		return set
	}
	// Problems name the place where the words were typed, so they cannot be shared.
	set = t.set(width, size)
	if len(set.problems.All()) == 0 {
		t.Type.mu.Lock()
		defer t.Type.mu.Unlock()
		if t.short == nil {
			t.short = map[shortKey]*setting{}
		}
		if len(t.short) < rememberedShort {
			t.short[key] = set
		}
	}
	return set
}

func onlyWords(blocks []doc.Block) (*doc.Span, bool) {
	if len(blocks) != 1 {
		return nil, false
	}
	p, ok := blocks[0].(*doc.Paragraph)
	if !ok || len(p.Spans) != 1 || p.Style != "" || p.Align != style.AlignStart {
		return nil, false
	}
	return &p.Spans[0], p.Spans[0].Kind == doc.Words && p.Spans[0].Link == nil
}

func (t *Text) set(width, size style.Length) *setting {
	set := &setting{width: width, size: size}
	env, full := t.Env, max(t.Base.Size, 1)
	env.Problems = &set.problems
	scale := int((size*1000 + full - 1) / full)
	set.Stacked = flow.Stack(env, t.Blocks, max(width, 1), flow.Options{Base: t.Base, Scope: t.Scope, Scale: scale})
	set.height = set.Size.H
	if t.Tight && set.Lines > 0 && !slices.ContainsFunc(t.Blocks, isNotParagraph) {
		set.top = set.FirstBaseline - env.Fonts.Metrics(&t.Base.Text).CapHeight*size/full
		set.height = set.LastBaseline - set.top
	}
	return set
}

func isNotParagraph(block doc.Block) bool {
	_, ok := block.(*doc.Paragraph)
	return !ok
}

func (t *Text) fits(set *setting, height style.Length) bool {
	return !set.TooWide && set.height <= height+slack && (t.Lines == 0 || set.Lines <= t.Lines)
}

// fit returns the largest setting that fits and is allowed, or else the smallest.
func (t *Text) fit(width, height style.Length, allowed func(*setting) bool) *setting {
	good := func(set *setting) bool { return t.fits(set, height) && (allowed == nil || allowed(set)) }
	if full := t.at(width, t.Base.Size); good(full) || t.floor() == t.Base.Size {
		return full
	}
	best := t.at(width, t.floor())
	if !good(best) {
		return best
	}
	low, high := t.floor()/sizeStep, (t.Base.Size+sizeStep-1)/sizeStep
	for high-low > 1 {
		middle := (low + high) / 2
		if set := t.at(width, middle*sizeStep); good(set) {
			low, best = middle, set
		} else {
			high = middle
		}
	}
	return best
}

func (p *painter) text(items canvas.List, b *Box, r style.Rect) canvas.List {
	t := b.Text
	origin := func(set *setting) style.Point {
		return style.Point{X: r.X, Y: r.Y + b.VAlign.shift(max(r.H-set.height, 0)) - set.top}
	}
	safe := func(set *setting) bool { return p.safe == nil || p.safe.holdsText(set, origin(set), p.matrix) }
	inside := func(set *setting) bool {
		return p.within == nil || p.within.holdsText(set, origin(set), canvas.Identity)
	}
	set := t.fit(r.W, r.H, func(set *setting) bool { return safe(set) && inside(set) && p.uncropped(set, origin(set)) })
	for _, problem := range set.problems.All() {
		p.Problems.Add(problem)
	}
	switch {
	case !t.fits(set, r.H):
		p.Problems.Add(p.misfit(t, set, r.H))
	case !safe(set):
		p.Problems.Add(p.textError(t, "comes within %v of the cut, even at %g pt", p.safe.margin, set.size.Points()).
			Hintf("shorten it or choose a larger size; or, in the template, move the box at %s inward or lower safe", b.Pos.Where()))
	case !inside(set):
		p.Problems.Add(p.textError(t, "does not fit inside its shape, even at %g pt", set.size.Points()).Hintf("shorten it, %s", t.remedy()))
	case !p.uncropped(set, origin(set)):
		p.Problems.Add(p.textError(t, "is cut off by a box that clips it, even at %g pt", set.size.Points()).
			Hintf("shorten it; or, in the template, move the box at %s inward or remove clip", b.Pos.Where()))
	case t.Promise != nil && set.size < t.Promise.Size:
		// It names no row, so that a whole deck gives one warning.
		p.Problems.Add(diag.Warnf(t.Promise.Pos, "not-large-print",
			"some text of the template %q has no room to be %g pt, and is smaller", t.Scope, t.Promise.Size.Points()).
			Hintf("choose a larger size; min-font-size: %gpt lists each such text", t.Promise.Size.Points()))
	}
	p.tightness = max(p.tightness, tightness(b, set, r.H))
	return append(items, canvas.Moved(set.Items, origin(set)))
}

func tightness(b *Box, set *setting, height style.Length) int {
	switch t := b.Text; {
	case set.size < t.Base.Size:
		return int(Full + Full*(t.Base.Size-set.size)/(t.Base.Size-t.floor()))
	case !t.Tight || b.Grow > 0:
		return int(min(Full*set.height/max(height, 1), Full))
	}
	return 0
}

func (p *painter) textError(t *Text, format string, args ...any) *diag.Problem {
	at := p.Pos
	if at.File == nil && len(t.Blocks) > 0 {
		at = t.Blocks[0].Place()
	}
	return diag.Errorf(at, "the %s of %s "+format, append([]any{t.Name, p.What}, args...)...)
}

func (t *Text) remedy() string {
	return fmt.Sprintf("choose a larger size, or allow smaller type with min-font-size: %gpt", max(t.floor()-style.Pt, style.Pt).Points())
}

func (p *painter) misfit(t *Text, set *setting, height style.Length) *diag.Problem {
	size := set.size.Points()
	switch {
	case set.TooWide:
		return p.textError(t, "has a word that is wider than its %v, even at %g pt", max(set.width, 0), size).
			Hintf("shorten or hyphenate the word, %s", t.remedy())
	case t.Lines > 0 && set.Lines > t.Lines:
		return p.textError(t, "takes %d lines even at %g pt, and may take %d", set.Lines, size, t.Lines).Hintf("shorten it, %s", t.remedy())
	}
	return p.textError(t, "does not fit: even at %g pt it needs %v, and has %v", size, set.height, max(height, 0)).Hintf("shorten it, %s", t.remedy())
}
