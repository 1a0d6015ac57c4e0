package png

import (
	"image"
	"math"
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// maxDashes is more than can be told apart along one path. A finer pattern is drawn solid.
const maxDashes = 100_000

// A pen covers a line with polygons that all wind the same way, so that they
// add up where they overlap.
type pen struct {
	*scanner
	style.Stroke
	matrix matrix
	radius float64
	step   float64 // the angle of one chord of a round end
	dashes int
	fan    []point
}

func (sc *scanner) stroke(path canvas.Path, stroke style.Stroke, m matrix, limit image.Rectangle) *image.Alpha {
	p := pen{scanner: sc, Stroke: stroke, matrix: m, radius: float64(stroke.Width) / 2}
	p.step = max(0.03, 2*math.Acos(max(0, 1-flatness/(p.radius*m.scale()))))
	sc.flatten(path, m.scale(), p.contour)
	return sc.scan(false, limit)
}

func (p *pen) contour(points []point, closed bool) {
	var period, length float64
	for _, dash := range p.Dash {
		period += float64(dash)
	}
	for i := 1; i < len(points) && period > 0; i++ {
		length += points[i].minus(points[i-1]).length()
	}
	if period <= 0 || length/period*float64(len(p.Dash)) > float64(maxDashes-p.dashes) {
		p.line(points, closed, point{1, 0})
		return
	}
	dash, count, left := []point{points[0]}, 0, float64(p.Dash[0])
	for i, to := range points[1:] {
		from := points[i]
		whole := to.minus(from).length()
		for rest := whole; rest > left; left = float64(max(0, p.Dash[count%len(p.Dash)])) {
			rest -= left
			at := to.toward(from, rest/whole)
			if count%2 == 0 {
				p.line(append(dash, at), false, to.minus(from).times(1/whole))
			}
			dash = append(dash[:0], at)
			count = count + 1
			p.dashes = p.dashes + 1
		}
		left -= to.minus(dash[len(dash)-1]).length()
		dash = append(dash, to)
	}
	if count%2 == 0 {
		p.line(dash, closed && count == 0, point{1, 0})
	}
}

// line draws an unbroken line. One of no length is a dot that faces heading.
func (p *pen) line(points []point, closed bool, heading point) {
	first, started := heading, false
	for i, to := range points[1:] {
		from := points[i]
		length := to.minus(from).length()
		if length < 1e-3 {
			continue
		}
		next := to.minus(from).times(1 / length)
		if started {
			p.join(from, heading, next)
		} else {
			first, started = next, true
		}
		heading = next
		p.bar(from, to, heading)
	}
	if closed && started {
		p.join(points[0], heading, first)
		return
	}
	p.end(points[0], first.times(-1))
	p.end(points[len(points)-1], heading)
}

// side returns the way from the middle of a line to its left edge.
func (p *pen) side(heading point) point { return point{heading.y * p.radius, -heading.x * p.radius} }

func (p *pen) bar(from, to, heading point) {
	side := p.side(heading)
	p.polygon(p.matrix, from.plus(side), to.plus(side), to.minus(side), from.minus(side))
}

func (p *pen) end(at, heading point) {
	switch p.Cap {
	case style.SquareCap:
		p.bar(at, at.plus(heading.times(p.radius)), heading)
	case style.RoundCap:
		p.sector(at, p.side(heading), math.Pi)
	}
}

// join fills the notch on the outside of a corner.
func (p *pen) join(at, before, after point) {
	from, to := p.side(before), p.side(after)
	if before.x*after.y < before.y*after.x { // a turn to the left
		from, to = to.times(-1), from.times(-1)
	}
	switch cos := before.dot(after); {
	case p.Join == style.RoundJoin:
		p.sector(at, from, math.Acos(max(-1, min(cos, 1))))
	case p.Join == style.MiterJoin && 1+cos >= 2/(p.MiterLimit()*p.MiterLimit()):
		p.polygon(p.matrix, at, at.plus(from), at.plus(from.plus(to).times(1/(1+cos))), at.plus(to))
	default:
		p.polygon(p.matrix, at, at.plus(from), at.plus(to))
	}
}

// sector draws the part of a circle that a spoke sweeps clockwise.
func (p *pen) sector(centre, spoke point, angle float64) {
	chords := max(1, math.Ceil(angle/min(p.step, math.Pi/4)))
	sin, cos := math.Sincos(angle / chords)
	p.fan = append(slices.Grow(p.fan[:0], int(chords)+2), centre)
	for range int(chords) + 1 {
		p.fan = append(p.fan, centre.plus(spoke))
		spoke = point{spoke.x*cos - spoke.y*sin, spoke.x*sin + spoke.y*cos}
	}
	p.polygon(p.matrix, p.fan...)
}
