// Package dice reads dice and ranges as people write them, rolls them, and
// works out their exact odds.
package dice

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"kitpress/internal/diag"
)

const (
	// MaxDice is the most dice in one expression: more than any table has room for.
	MaxDice = 1000
	// MaxSides is that of the largest die in published tables, a hundred times over.
	MaxSides = 1_000_000
	// MaxResult keeps all arithmetic within 64 bits.
	MaxResult = 1_000_000_000_000
	// MaxLength is the most characters in an expression, which also bounds its nesting.
	MaxLength = 200
)

// A Roll is a dice expression, such as 4d6kh3 or (d6+6)*10.
type Roll struct {
	operator    byte // + - or *; 0 for a number or a pool
	left, right *Roll
	number      int64
	pool        *pool
	bound       int64 // no result is further from zero
}

// A pool is like dice, of which the highest or lowest are added up.
type pool struct {
	count, kept int
	lowest      bool
	die         die
}

// A die has faces from first on or, like d66, is a d6 for each digit.
type die struct {
	sides  int
	first  int64
	digits int
}

// face returns the number on a side, counted from 0 in rising order.
func (d die) face(side int) int64 {
	if d.digits == 0 {
		return d.first + int64(side)
	}
	var number int64
	for i, place := 0, int64(1); i < d.digits; i, place, side = i+1, place*10, side/6 {
		number += int64(side%6+1) * place
	}
	return number
}

// Parse reads a dice expression. Its errors have no place.
func Parse(text string) (*Roll, error) {
	p := newParser(text)
	roll := p.sum()
	return roll, p.finish()
}

// Plain returns the number in the name of a single die that is read as it
// falls: 6 for d6, 66 for d66. For any other roll it returns 0.
func (r *Roll) Plain() int {
	if r.pool == nil || r.pool.count != 1 || r.pool.die.first < 0 {
		return 0
	}
	return int(r.pool.die.face(r.pool.die.sides - 1))
}

// Dice returns how many are thrown.
func (r *Roll) Dice() int {
	switch {
	case r.operator != 0:
		return r.left.Dice() + r.right.Dice()
	case r.pool != nil:
		return r.pool.count
	}
	return 0
}

// String returns one spelling for all ways to write the same roll.
func (r *Roll) String() string {
	switch {
	case r.operator != 0:
		return "(" + r.left.String() + string(r.operator) + r.right.String() + ")"
	case r.pool == nil:
		return strconv.FormatInt(r.number, 10)
	}
	p, sides := r.pool, "F"
	if p.die.first >= 0 {
		sides = strconv.FormatInt(p.die.face(p.die.sides-1), 10)
	}
	text := strconv.Itoa(p.count) + "d" + sides
	switch {
	case p.kept == p.count:
		return text
	case p.lowest:
		return text + "kl" + strconv.Itoa(p.kept)
	}
	return text + "kh" + strconv.Itoa(p.kept)
}

type parser struct {
	typed, rest string
	dice        int
	err         *diag.Problem
}

// plainSign spells in one way the signs that word processors and keyboards vary.
func plainSign(r rune) rune {
	switch r {
	case '−', '–', '—', '‐', '‑', '‒':
		return '-'
	case '×':
		return 'x'
	}
	if unicode.IsSpace(r) {
		return ' '
	}
	return unicode.ToLower(r)
}

func newParser(text string) *parser {
	p := &parser{typed: text, rest: strings.Map(plainSign, width.Fold.String(text))}
	if len(p.rest) > MaxLength {
		p.fail(diag.Errorf(diag.Pos{}, "these dice are longer than the limit of %d characters", MaxLength))
	}
	return p
}

func (p *parser) fail(problem *diag.Problem) {
	p.err, p.rest = cmp.Or(p.err, problem), ""
}

func (p *parser) unreadable() {
	where := "it stops too soon"
	if rest := strings.TrimSpace(p.rest); rest != "" {
		where = strconv.Quote(rest) + " is not understood"
	}
	p.fail(diag.Errorf(diag.Pos{}, "%q cannot be read as dice: %s", p.typed, where).
		Hintf("write for example 2d6+1, d%%, d66, 4dF, 4d6kh3 or (d6+6)*10"))
}

func (p *parser) finish() error {
	if strings.TrimSpace(p.rest) != "" {
		p.unreadable()
	}
	if p.err != nil {
		return p.err
	}
	return nil
}

// take passes over the first of the words that comes next, and returns it.
func (p *parser) take(words ...string) string {
	for _, word := range words {
		if rest, ok := strings.CutPrefix(p.rest, word); ok {
			p.rest = rest
			return word
		}
	}
	return ""
}

// sign is like take, after any spaces.
func (p *parser) sign(words ...string) string {
	p.rest = strings.TrimLeft(p.rest, " ")
	return p.take(words...)
}

// number returns the number that comes next, or otherwise.
func (p *parser) number(otherwise int64) int64 {
	rest := strings.TrimLeft(p.rest, "0123456789")
	if len(rest) == len(p.rest) {
		return otherwise
	}
	n, _ := strconv.ParseInt(p.rest[:len(p.rest)-len(rest)], 10, 64) // the largest there is if it is longer
	p.rest = rest
	return min(n, MaxResult+1)
}

func (p *parser) sum() *Roll {
	roll := p.product()
	for sign := p.sign("+", "-"); sign != ""; sign = p.sign("+", "-") {
		roll = p.join(roll, sign[0], p.product())
	}
	return roll
}

func (p *parser) product() *Roll {
	roll := p.term()
	for p.sign("*", "x") != "" {
		roll = p.join(roll, '*', p.term())
	}
	return roll
}

func (p *parser) join(left *Roll, operator byte, right *Roll) *Roll {
	bound := left.bound + right.bound
	if operator == '*' {
		bound = min(left.bound, MaxResult/max(right.bound, 1)+1) * right.bound
	}
	return p.bounded(&Roll{operator: operator, left: left, right: right, bound: bound})
}

func (p *parser) bounded(roll *Roll) *Roll {
	if roll.bound > MaxResult {
		p.fail(diag.Errorf(diag.Pos{}, "%s could come to more than the limit of %d", p.typed, int64(MaxResult)))
		return &Roll{}
	}
	return roll
}

func (p *parser) term() *Roll {
	switch p.sign("+", "-", "(") {
	case "+":
		return p.term()
	case "-":
		return p.join(&Roll{}, '-', p.term())
	case "(":
		roll := p.sum()
		if p.sign(")") == "" {
			p.unreadable()
		}
		return roll
	}
	number := p.number(-1)
	if p.take("d", "w") != "" {
		return p.pool(number)
	}
	if number < 0 {
		p.unreadable()
		return &Roll{}
	}
	return p.bounded(&Roll{number: number, bound: number})
}

// pool reads what follows the d. The count is -1 if none was written.
func (p *parser) pool(count int64) *Roll {
	if count < 0 && strings.IndexAny(p.rest, "0123456789%f") != 0 {
		p.unreadable() // "3d" is dice, but "d" is a letter
	}
	if count < 0 {
		count = 1
	}
	p.dice += int(min(count, MaxDice+1))
	if p.dice > MaxDice {
		p.fail(diag.Errorf(diag.Pos{}, "%s has more dice than the limit of %d", p.typed, MaxDice))
		return &Roll{}
	}
	dice := &pool{count: int(count), kept: int(count), die: p.die()}
	if rule := p.take("kh", "kl", "k", "dh", "dl"); rule != "" {
		n := p.number(1)
		if n > count {
			p.fail(diag.Errorf(diag.Pos{}, "%s keeps or drops more dice than it rolls", p.typed))
			n = count
		}
		dice.kept, dice.lowest = int(n), rule == "kl" || rule == "dh"
		if rule[0] == 'd' {
			dice.kept = int(count - n)
		}
	}
	return &Roll{pool: dice, bound: count * dice.die.face(dice.die.sides-1)}
}

func (p *parser) die() die {
	switch p.take("%", "00", "f") {
	case "%", "00":
		return die{sides: 100, first: 1}
	case "f":
		return die{sides: 3, first: -1}
	}
	switch sides := p.number(6); {
	case sides == 66:
		return die{sides: 36, digits: 2}
	case sides == 666:
		return die{sides: 216, digits: 3}
	case 1 <= sides && sides <= MaxSides:
		return die{sides: int(sides), first: 1}
	}
	p.fail(diag.Errorf(diag.Pos{}, "in %s, a die must have from 1 side to the limit of %d", p.typed, MaxSides))
	return die{sides: 1}
}

var dieAtStart = regexp.MustCompile(`^[-+(]*\d*[dDW]\d`)

// Resembles reports whether text is meant as dice, even if it cannot be read.
func Resembles(text string) bool { return dieAtStart.MatchString(text) }
