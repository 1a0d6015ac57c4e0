package flow

import "slices"

// A cutter chooses where columns end.
type cutter struct {
	full length // the height of a whole column, by which holes are judged
}

// ends calls visit for each number of strips that fits the room, with their height.
// It stops at a forced break.
func ends(strips []strip, room length, visit func(n int, height length)) {
	if len(strips) == 0 {
		return
	}
	y := strips[0].above() - strips[0].space
	for i := range strips {
		s := &strips[i]
		y += s.space + s.height + s.insets
		if y > room || i > 0 && s.cost == forced {
			return
		}
		if height := y + s.below(); height <= room {
			visit(i+1, height)
		}
	}
}

// hole returns what it costs to leave a height empty. The eye forgives a fifth of
// a column, and very little more.
func (c cutter) hole(height length) length {
	const forgiven, glaring, glaringCost = 200, 350, 650
	switch share := height * 1000 / c.full; {
	case share <= forgiven:
		return share
	case share <= glaring:
		return forgiven + (share-forgiven)*(glaringCost-forgiven)/(glaring-forgiven)
	default:
		return glaringCost + (share-glaring)*(1000-glaringCost)/(1000-glaring)
	}
}

// costs calls visit for each number of strips that fits the room, with the cost of ending there.
func (c cutter) costs(strips []strip, room length, visit func(n int, bad length)) {
	ends(strips, room, func(n int, height length) {
		if n == len(strips) || strips[n].cost == forced {
			visit(n, 0)
		} else {
			visit(n, c.hole(room-height)+length(strips[n].cost))
		}
	})
}

// cheapest returns how many strips go in a column, and what that costs. Leaving it empty costs empty.
func (c cutter) cheapest(strips []strip, room length, empty cost) (best int, least length) {
	least = c.hole(room) + length(empty)
	c.costs(strips, room, func(n int, bad length) {
		if bad <= least {
			best, least = n, bad
		}
	})
	return best, least
}

func (c cutter) cut(strips []strip, room length, empty cost) int {
	n, _ := c.cheapest(strips, room, empty)
	return n
}

// cutBeside is cut for a column that has another beside it. It takes a worse end
// if that spares the other a hole.
func (c cutter) cutBeside(strips []strip, room length, empty cost) int {
	const worthwhile = length(untidy)
	best, own := c.cheapest(strips, room, empty)
	if best == 0 || best == len(strips) || strips[best].cost == forced || strips[best].floats {
		return best
	}
	after, next := c.cheapest(strips[best:], room, empty)
	if best+after < len(strips) && strips[best+after].floats { // text will fill its hole
		return best
	}
	least := own + next - worthwhile
	c.costs(strips, room, func(n int, bad length) {
		if bad < least && (n > best || bad <= length(inBox)) { // it makes no large hole of its own
			if _, next := c.cheapest(strips[n:], room, empty); bad+next < least {
				best, least = n, bad+next
			}
		}
	})
	return best
}

// overrun returns the index of a column break that the text has only just flowed
// past, or 0. Obeying it would leave a column all but empty.
func (c cutter) overrun(strips []strip) int {
	last := 0
	ends(strips, c.full/5, func(n int, _ length) { last = n })
	if last == 0 || last == len(strips) || strips[0].cost == forced || strips[last].cost != forced || strips[last].startsPage() {
		return 0
	}
	return last
}

// fillHole lets text go before a picture that would leave a hole under n strips, and
// returns how many the column then holds. It moves the picture within strips.
func (c cutter) fillHole(strips []strip, n int, room length) int {
	if n+1 >= len(strips) || !strips[n].floats || strips[n].cost == forced || strips[n+1].cost == forced {
		return n
	}
	picture, rest := strips[n], strips[n+1:]
	hole := room - heightOf(strips[:n]) - rest[0].space
	if hole < c.full/12 {
		return n
	}
	more := c.cut(rest, hole, free)
	for more > 0 && (rest[more-1].frame.outer(rest[more-1].closes) != nil || more < len(rest) && rest[more].cost >= never) {
		more--
	}
	if more < len(rest) && more > 0 {
		next := &rest[more]
		next.space, next.cost = max(next.space, picture.space), min(next.cost, free)
	}
	copy(strips[n:], rest[:more])
	strips[n+more] = picture
	return n + more
}

// balance returns strips in columns of nearly one height, or nil if they do not
// fit the room without a bad break.
func (c cutter) balance(strips []strip, columns int, room length) [][]strip {
	var best [][]strip
	var least length
	for _, worst := range [...]cost{untidy - 1, inBox - 1, inTable - 1, inTable + inBox - 1, kept - 1} {
		found := divide(strips, columns, room, worst)
		if found == nil {
			continue
		}
		low, high := length(0), room
		for high-low > c.full/1000 {
			if parts := divide(strips, columns, (low+high)/2, worst); parts != nil {
				found, high = parts, (low+high)/2
			} else {
				low = (low + high) / 2
			}
		}
		bad := high * length(columns) * 1000 / c.full
		for _, part := range found[1:] {
			bad += length(max(part[0].cost, 0)) * 3 / 2
		}
		if best == nil || bad < least {
			best, least = found, bad
		}
	}
	return best
}

// divide fills columns in turn, with no break dearer than worst. It returns nil
// if strips are left over.
func divide(strips []strip, columns int, room length, worst cost) (parts [][]strip) {
	for range columns {
		last := 0
		ends(strips, room, func(n int, _ length) {
			if n == len(strips) || strips[n].cost <= worst {
				last = n
			}
		})
		parts = append(parts, strips[:last])
		strips = strips[last:]
		if len(strips) == 0 {
			return parts
		} else if last == 0 || strips[0].startsPage() {
			break
		}
	}
	return nil
}

func (s *strip) startsPage() bool {
	return s.cost == forced && slices.ContainsFunc(s.marks, func(m mark) bool { return m.newPage })
}

// squeezed returns a copy of strips with so many thousandths of their spaces.
func squeezed(strips []strip, keep length) []strip {
	strips = slices.Clone(strips)
	for i := range strips {
		if s := &strips[i]; !s.squeezed {
			s.space, s.squeezed = s.space*keep/1000, true
		}
	}
	return strips
}

// stretchTo returns by how many thousandths the spaces among strips must grow for
// them to end at a height, or 0 if that would show.
func stretchTo(strips []strip, height length) length {
	const most = 600
	var spaces length
	for i := 1; i < len(strips); i++ {
		spaces += strips[i].space
	}
	if lack := height - heightOf(strips); lack > 0 && lack*1000 <= spaces*most {
		return lack * 1000 / spaces
	}
	return 0
}
