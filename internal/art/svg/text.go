package svg

import (
	"cmp"
	"strconv"
	"strings"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// A piece is letters that share a style and follow each other without a jump.
type piece struct {
	letters []rune
	element *element
	state   *state
	jump
}

// A jump is what the attributes x, y, dx and dy say of one letter.
type jump struct {
	to, by     point
	hasX, hasY bool
}

// A cursor gathers the pieces of one <text>.
type cursor struct {
	pieces     []piece
	jumps      map[int]jump // by the number of the letter
	letters    int
	afterSpace bool
}

func (d *drawer) text(e *element, s *state) canvas.List {
	c := cursor{jumps: map[int]jump{}, afterSpace: true}
	d.gather(&c, e, s)
	if last := len(c.pieces) - 1; last >= 0 && c.afterSpace {
		c.pieces[last].letters = c.pieces[last].letters[:len(c.pieces[last].letters)-1]
	}
	scale, rest := ownUnits(s.matrix)
	var items canvas.List
	var at point
	// The pieces from one stated position to the next are anchored together.
	for pieces := c.pieces; len(pieces) > 0 && d.fatal == nil; {
		first := pieces[0]
		if first.hasX {
			at.x = first.to.x
		}
		if first.hasY {
			at.y = first.to.y
		}
		var lines [][]text.Line
		width := 0.0
		for i, p := range pieces {
			if i > 0 && (p.hasX || p.hasY) {
				break
			}
			lines = append(lines, d.set(p, scale))
			width += widthOf(lines[i]) / scale
			if i > 0 {
				width += p.by.x
			}
		}
		at.x -= width * first.state.anchor
		for i, line := range lines {
			p := pieces[i]
			at = at.plus(p.by)
			if len(line) > 0 && !p.state.hidden {
				origin := scaling(scale, scale).apply(at.plus(point{0, p.state.baseline * p.state.fontSize}))
				items = line[0].Draw(items, origin.rounded())
			}
			at.x += widthOf(line) / scale
			d.extend(outline{{to: at}}.path(s.matrix), rounded(p.state.fontSize*scale/3))
		}
		pieces = pieces[len(lines):]
	}
	return canvas.List{&canvas.Group{Matrix: rest, Items: items}}
}

func widthOf(lines []text.Line) float64 {
	if len(lines) == 0 {
		return 0
	}
	return lines[0].Width.Points()
}

func (d *drawer) gather(c *cursor, e *element, s *state) {
	d.noteJumps(c, e, s)
	for _, child := range e.children {
		switch {
		case child.tag == "" && d.spend(e, elementSteps*len(child.text)):
			c.add(child.text, e, s)
		case !d.spend(e, 1) || undrawn[child.tag]:
		case child.tag != "tspan" && child.tag != "a":
			d.unsupported(child, "<"+excerpt(child.tag)+">")
		case d.enter(child):
			inner := d.inherit(*s, child)
			inner.fill.opacity *= d.fraction(child, "opacity", 1)
			d.gather(c, child, &inner)
			d.leave(child)
		}
	}
}

func (d *drawer) noteJumps(c *cursor, e *element, s *state) {
	for n, name := range []string{"x", "y", "dx", "dy"} {
		for i, typed := range strings.FieldsFunc(e.attributes[name], isSeparator) {
			value, ok := s.length(typed, []axis{across, down}[n%2])
			if !d.spend(e, elementSteps) || !ok {
				d.unreadable(e, name)
				break
			}
			j := c.jumps[c.letters+i]
			switch name {
			case "x":
				j.to.x, j.hasX = value, true
			case "y":
				j.to.y, j.hasY = value, true
			case "dx":
				j.by.x = value
			case "dy":
				j.by.y = value
			}
			c.jumps[c.letters+i] = j
		}
	}
}

func (c *cursor) add(typed string, e *element, s *state) {
	started := false
	for _, letter := range typed {
		space := letter <= ' '
		if space && c.afterSpace && !s.keepSpaces {
			continue
		}
		if j, jumps := c.jumps[c.letters]; jumps || !started {
			c.pieces = append(c.pieces, piece{element: e, state: s, jump: j})
			started = true
		}
		last := &c.pieces[len(c.pieces)-1]
		last.letters = append(last.letters, max(letter, ' '))
		c.letters, c.afterSpace = c.letters+1, space && !s.keepSpaces
	}
}

// set returns the one line of a piece, or none if it is empty.
func (d *drawer) set(p piece, scale float64) []text.Line {
	s := p.state
	size := rounded(min(s.fontSize*scale, largest))
	if size <= 0 {
		return nil
	}
	look := &style.Text{
		Family: d.family(p.element, s.fontFamily), Weight: s.fontWeight, Italic: s.italic, Size: size, Leading: size,
		Color:     d.flat(p.element, s, s.fill, "text"),
		Tracking:  int(1000 * max(-1, min(bounded(s.letterSpacing/s.fontSize), 8))),
		Underline: strings.Contains(s.decoration, "underline"),
		Strike:    strings.Contains(s.decoration, "line-through"),
	}
	if s.smallCapitals {
		look.Case = style.SmallCapitals
	}
	if stroke := d.stroke(p.element, s); !stroke.IsNone() {
		look.OutlineWidth, look.OutlineColor = stroke.Width, stroke.Color
	}
	// The empty object keeps a last space, which a line would drop, in the width.
	spans := []text.Span{{Text: string(p.letters), Style: look, Pos: d.at(p.element)}, {Style: look, Object: &text.Object{}}}
	return d.Fonts.Prepare(spans, text.Options{Align: style.AlignLeft, Preformatted: true}, &d.problems).
		Break(text.Measure{Width: farthest * style.Pt})
}

const defaultFamily = "Alegreya Sans"

var genericFamilies = map[string]string{
	"": defaultFamily, "sans-serif": defaultFamily, "sans": defaultFamily, "system-ui": defaultFamily,
	"serif": "Alegreya", "cursive": "Alegreya", "fantasy": "Cinzel", "monospace": "Source Code Pro",
}

// family returns the first font of a list that can be had.
func (d *drawer) family(e *element, list string) string {
	if chosen, known := d.families[list]; known {
		return chosen
	}
	const lookUpSteps = 2000 // a name that is not found is sought among all the system's fonts
	chosen := ""
	for name := range strings.SplitSeq(list, ",") {
		name = strings.Trim(name, `"' `)
		if chosen = genericFamilies[strings.ToLower(name)]; chosen == "" && d.spend(e, lookUpSteps) && d.Fonts.CheckFamily(name, d.at(e)) == nil {
			chosen = name
		}
		if chosen != "" {
			break
		}
	}
	if chosen == "" {
		d.warn(e, "put the font's file in fonts/, or turn the text into paths in your drawing program",
			"there is no font %s, so this text is set in %s", strconv.Quote(excerpt(list)), defaultFamily)
	}
	d.families[list] = cmp.Or(chosen, defaultFamily)
	return d.families[list]
}
