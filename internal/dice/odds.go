package dice

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strings"

	"kitpress/internal/diag"
)

// MaxWork bounds the counting of odds to about a second. It is enough for 300d6 or 20d20kh10.
const MaxWork = 30_000_000

// Odds are the results that a roll can have, in rising order.
type Odds struct {
	Outcomes []Outcome
	Total    *big.Int // of all ways; those of 30d6 overflow 64 bits
	Work     int      // what the counting took, in an expression's shorter steps
}

// An Outcome is a result, and in how many ways the dice can fall to give it.
type Outcome struct {
	Value int64
	Ways  *big.Int
}

// Chance returns the share of the ways in which the result lies in a range.
func (o *Odds) Chance(r Range) *big.Rat {
	ways := new(big.Int)
	for _, span := range r {
		for _, outcome := range o.Within(span) {
			ways.Add(ways, outcome.Ways)
		}
	}
	return new(big.Rat).SetFrac(ways, o.Total)
}

// Index returns that of the first outcome which is at least value.
func (o *Odds) Index(value int64) int {
	i, _ := slices.BinarySearchFunc(o.Outcomes, value, func(o Outcome, v int64) int { return cmp.Compare(o.Value, v) })
	return i
}

// Within returns the outcomes in a span.
func (o *Odds) Within(span Span) []Outcome { return o.Outcomes[o.Index(span.From):o.Index(span.To+1)] }

// Percent prints a chance to one decimal. What is possible never shows as 0, nor what is unsure as 100.
func Percent(chance *big.Rat) string {
	text := new(big.Rat).Mul(chance, big.NewRat(100, 1)).FloatString(1)
	switch {
	case chance.IsInt():
	case text == "0.0":
		return "<0.1%"
	case text == "100.0":
		return ">99.9%"
	}
	return text + "%"
}

// Odds counts the ways to each result.
func (r *Roll) Odds() (*Odds, error) { return r.OddsWithin(MaxWork) }

// OddsWithin is like Odds, with a lower limit on the work.
func (r *Roll) OddsWithin(limit int) (*Odds, error) {
	c := counter{limit: limit}
	odds := c.odds(r)
	odds.Work = min(c.work, limit) * 3 / 2
	return odds, c.err()
}

// Chance returns that of a comparison, such as "2d6 < 7" or "d20+3 >= d20", and the Work that it took.
func Chance(comparison string) (chance *big.Rat, work int, err error) {
	p := newParser(strings.NewReplacer("≤", "<=", "≥", ">=", "≠", "!=").Replace(comparison))
	left := p.sum()
	signs := p.sign("<=", ">=", "==", "!=", "<", ">", "=")
	if signs == "" && p.rest == "" {
		p.fail(diag.Errorf(diag.Pos{}, "%q does not say which results count", comparison).Hintf(`compare it with something, as in "2d6 >= 8"`))
	}
	difference := p.join(left, '-', p.sum())
	if err := p.finish(); err != nil {
		return nil, 0, err
	}
	odds, err := difference.Odds()
	if err != nil {
		return nil, odds.Work, err
	}
	var wanted Range
	for i, span := range [...]Span{{-Open, -1}, {0, 0}, {1, Open}} {
		if strings.Contains(strings.Replace(signs, "!=", "<>", 1), "<=>"[i:i+1]) {
			wanted = append(wanted, span)
		}
	}
	return odds.Chance(wanted), odds.Work, nil
}

// A counter gives up, with odds that mean nothing, once its work is past the limit.
type counter struct {
	work, limit int
	product     big.Int
}

func (c *counter) err() error {
	if c.work <= c.limit {
		return nil
	}
	return diag.Errorf(diag.Pos{}, "counting these odds takes more than the limit of %d steps", c.limit).
		Hintf("use fewer dice, or dice with fewer sides")
}

// A tally is ways by result.
type tally map[int64]*big.Int

// add counts a×b more ways to a result, and reports whether work may go on.
func (c *counter) add(t tally, value int64, a, b *big.Int) bool {
	ways := t[value]
	if ways == nil {
		ways = new(big.Int)
		t[value], c.work = ways, c.work+20
	}
	ways.Add(ways, c.product.Mul(a, b))
	c.work += 4 + len(a.Bits())*len(b.Bits())/8
	return c.work <= c.limit
}

func (t tally) odds() *Odds {
	odds := &Odds{Total: new(big.Int)}
	for _, value := range slices.Sorted(maps.Keys(t)) {
		odds.Outcomes = append(odds.Outcomes, Outcome{value, t[value]})
		odds.Total.Add(odds.Total, t[value])
	}
	return odds
}

var one = big.NewInt(1)

func certain(value int64) *Odds { return &Odds{Outcomes: []Outcome{{value, one}}, Total: one} }

func (c *counter) odds(r *Roll) *Odds {
	switch {
	case c.work > c.limit:
		return certain(0)
	case r.operator != 0:
		return c.combine(c.odds(r.left), r.operator, c.odds(r.right))
	case r.pool == nil:
		return certain(r.number)
	case r.pool.kept < r.pool.count:
		return c.keep(r.pool)
	}
	c.work += 10 * r.pool.die.sides
	if c.work > c.limit {
		return certain(0)
	}
	single := &Odds{Outcomes: make([]Outcome, r.pool.die.sides), Total: big.NewInt(int64(r.pool.die.sides))}
	for side := range single.Outcomes {
		single.Outcomes[side] = Outcome{r.pool.die.face(side), one}
	}
	if r.pool.count == 1 {
		return single
	}
	sum := certain(0)
	for range r.pool.count {
		sum = c.combine(sum, '+', single)
	}
	return sum
}

func (c *counter) combine(left *Odds, operator byte, right *Odds) *Odds {
	t := tally{}
	for _, a := range left.Outcomes {
		for _, b := range right.Outcomes {
			if !c.add(t, apply(a.Value, operator, b.Value), a.Ways, b.Ways) {
				return certain(0)
			}
		}
	}
	return t.odds()
}

// keep goes through the faces from the best to the worst, and for each through
// how many of the remaining dice show it. The first dice so placed are kept.
func (c *counter) keep(p *pool) *Odds {
	placed := map[int]tally{0: {0: one}} // the sums kept, by how many dice have been placed
	for side := range p.die.sides {
		if !p.lowest {
			side = p.die.sides - 1 - side
		}
		next := map[int]tally{}
		for before, sums := range placed {
			left, choices := p.count-before, big.NewInt(1)
			for showing := 0; showing <= left; showing++ {
				if next[before+showing] == nil {
					next[before+showing] = tally{}
				}
				gain := int64(min(showing, max(p.kept-before, 0))) * p.die.face(side)
				for sum, ways := range sums {
					if !c.add(next[before+showing], sum+gain, ways, choices) {
						return certain(0)
					}
				}
				choices.Quo(choices.Mul(choices, big.NewInt(int64(left-showing))), big.NewInt(int64(showing+1)))
				c.work += 4 + len(choices.Bits())
			}
		}
		placed = next
	}
	return placed[p.count].odds()
}
