package svg

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"kitpress/layout/canvas"
)

// ParsePath reads SVG path data, such as "M0 0 L10 5 Z". One unit is a point.
// The result has only moves, lines, cubic curves and closes.
func ParsePath(data string) (canvas.Path, error) {
	o, err := parseOutline(data)
	return o.path(identity), err
}

// commands are the letters of path data, and operands how many numbers each takes.
const commands = "mlhvcsqtaz"

var operands = [len(commands)]int{2, 2, 1, 1, 6, 4, 4, 2, 7, 0}

// parseOutline returns, with an error, all that came before it.
func parseOutline(data string) (outline, error) {
	in := scanner{text: data}
	p := pen{outline: make(outline, 0, len(data)/16+1)}
	if len(data) > MaxSteps { // growing to that size would take several times the memory
		p.outline = make(outline, 0, MaxSteps+8)
	}
	var letter byte
	for in.more() && len(p.outline) <= MaxSteps { // with more, the drawing is refused
		rest := in.text
		switch {
		case strings.IndexByte(commands, lower(rest[0])) >= 0:
			letter, in.text = rest[0], rest[1:]
		case lower(letter) == 'm':
			letter-- // further points are lines: M becomes L, and m becomes l
		case lower(letter) == 'z':
			return p.outline, fmt.Errorf("the path cannot be read from %q on", excerpt(rest))
		}
		if len(p.outline) == 0 && lower(letter) != 'm' {
			return nil, errors.New("a path must start with M and a point, as in M 0 0")
		}
		var n [7]float64
		for i := range operands[strings.IndexByte(commands, lower(letter))] {
			var ok bool
			if lower(letter) == 'a' && (i == 3 || i == 4) {
				n[i], ok = in.flag()
			} else {
				n[i], ok = in.number()
			}
			if !ok {
				return p.outline, fmt.Errorf("the path lacks a number for its command %c at %q", letter, excerpt(rest))
			}
		}
		p.follow(letter, n)
	}
	return p.outline, nil
}

func lower(letter byte) byte { return letter | 0x20 }

func excerpt(text string) string { return fmt.Sprintf("%.20s", text) }

type pen struct {
	outline   outline
	at, start point
	control   point // the last control point, which S and T mirror
	curve     byte  // 'c' or 'q' after a curve of that kind
}

func (p *pen) follow(letter byte, n [7]float64) {
	var origin point
	if letter == lower(letter) {
		origin = p.at
	}
	at := func(i int) point { return origin.plus(point{n[i], n[i+1]}) }
	previous := p.curve
	p.curve = 0
	mirrored := func(curve byte) point {
		if previous != curve {
			return p.at
		}
		return p.at.plus(p.at.minus(p.control))
	}
	switch lower(letter) {
	case 'm':
		p.move(at(0))
	case 'l':
		p.line(at(0))
	case 'h':
		p.line(point{origin.x + n[0], p.at.y})
	case 'v':
		p.line(point{p.at.x, origin.y + n[0]})
	case 'c':
		p.cubic(at(0), at(2), at(4))
	case 's':
		p.cubic(mirrored('c'), at(0), at(2))
	case 'q':
		p.quadratic(at(0), at(2))
	case 't':
		p.quadratic(mirrored('q'), at(0))
	case 'a':
		p.arc(math.Abs(n[0]), math.Abs(n[1]), n[2]*math.Pi/180, n[3] != 0, n[4] != 0, at(5))
		p.curve = 0
	case 'z':
		p.close()
	}
}

func (p *pen) move(to point) {
	p.outline = append(p.outline, segment{op: canvas.MoveTo, to: to})
	p.at, p.start = to, to
}

func (p *pen) add(s segment) {
	if p.outline[len(p.outline)-1].op == canvas.Close {
		p.move(p.start)
	}
	p.outline = append(p.outline, s)
	p.at = s.to
}

func (p *pen) line(to point) { p.add(segment{op: canvas.LineTo, to: to}) }
func (p *pen) close()        { p.add(segment{op: canvas.Close, to: p.start}) }

func (p *pen) cubic(c1, c2, to point) {
	p.add(segment{canvas.CubicTo, c1, c2, to})
	p.control, p.curve = c2, 'c'
}

func (p *pen) quadratic(control, to point) {
	toward := func(end point) point { return point{(end.x + 2*control.x) / 3, (end.y + 2*control.y) / 3} }
	p.cubic(toward(p.at), toward(to), to)
	p.control, p.curve = control, 'q'
}

// arc draws part of an ellipse, worked out in the coordinates in which the
// ellipse is a circle of radius 1.
func (p *pen) arc(rx, ry, tilt float64, large, clockwise bool, to point) {
	half := rotation(-tilt).then(scaling(0.5/rx, 0.5/ry)).apply(p.at.minus(to))
	reach := math.Hypot(half.x, half.y)
	if !(reach > 0) || math.IsInf(reach, 0) { // no radius, or no distance
		p.line(to)
		return
	}
	if reach > 1 { // the radii grow until the ellipse reaches both ends
		rx, ry, half, reach = rx*reach, ry*reach, point{half.x / reach, half.y / reach}, 1
	}
	offset := math.Sqrt(1-float64(reach*reach)) / reach
	if large == clockwise {
		offset = -offset
	}
	centre := point{offset * half.y, -offset * half.x}
	sweep := 2 * math.Asin(reach)
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	first := math.Atan2(half.y-centre.y, half.x-centre.x)
	place := translation(centre.x, centre.y).then(scaling(rx, ry)).then(rotation(tilt)).
		then(translation((p.at.x+to.x)/2, (p.at.y+to.y)/2))

	parts := max(1, math.Ceil(math.Abs(sweep)/(math.Pi/2)-1e-6))
	step := sweep / parts
	handle := 4.0 / 3 * math.Tan(step/4)
	for i := 0.0; i < parts; i++ {
		from, next := rotation(first+i*step).then(place), rotation(first+(i+1)*step).then(place)
		end := next.apply(point{1, 0})
		if i == parts-1 {
			end = to
		}
		p.cubic(from.apply(point{1, handle}), next.apply(point{1, -handle}), end)
	}
}
