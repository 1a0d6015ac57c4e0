package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Cup throws dice. What it throws depends only on the words that it was made
// from. Printed characters depend on that, so the method must never change.
type Cup struct {
	source rand.PCG
	thrown int
}

// NewCup returns a cup whose throws are fixed by these words.
func NewCup(words ...string) *Cup {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", words))
	cup := new(Cup)
	cup.source.Seed(binary.BigEndian.Uint64(sum[:]), binary.BigEndian.Uint64(sum[8:]))
	return cup
}

// Lot returns a number for putting things in a random order.
func (c *Cup) Lot() uint64 { return c.source.Uint64() }

// Thrown returns how many dice have been thrown so far.
func (c *Cup) Thrown() int { return c.thrown }

// Throw rolls the dice.
func (c *Cup) Throw(r *Roll) int64 {
	switch {
	case r.operator != 0:
		return apply(c.Throw(r.left), r.operator, c.Throw(r.right))
	case r.pool == nil:
		return r.number
	}
	c.thrown += r.pool.count
	faces := make([]int64, r.pool.count)
	for i := range faces {
		faces[i] = r.pool.die.face(int(c.Lot() % uint64(r.pool.die.sides)))
	}
	slices.Sort(faces)
	if !r.pool.lowest {
		slices.Reverse(faces)
	}
	var sum int64
	for _, face := range faces[:r.pool.kept] {
		sum += face
	}
	return sum
}

func apply(a int64, operator byte, b int64) int64 {
	switch operator {
	case '+':
		return a + b
	case '-':
		return a - b
	}
	return a * b
}

// inProse leaves out "3D", which is more often a word, and a hyphen between
// spaces, which is more often a dash.
var inProse = sync.OnceValue(func() *regexp.Regexp {
	const dice = `\d*[dDwW](?:\d+(?:k[hl]\d*)?|%)`
	return regexp.MustCompile(`\b` + dice + `(?:(?:[ \xa0]?[+−x×*][ \xa0]?|[-–])(?:` + dice + `|\d+(?:,\d{3})*))*`)
})

// ThrowIn returns text with each roll in it thrown: "+1D3x2 eyes" as "+4 eyes".
func (c *Cup) ThrowIn(text string) string {
	var thrown strings.Builder
	done := 0
	for _, at := range inProse().FindAllStringIndex(text, -1) {
		found, rest := text[at[0]:at[1]], text[at[1]:]
		roll, err := Parse(strings.ReplaceAll(found, ",", ""))
		if err != nil || rest != "" && isWordByte(rest[0]) {
			continue
		}
		thrown.WriteString(text[done:at[0]] + strconv.FormatInt(c.Throw(roll), 10))
		done = at[1]
	}
	return thrown.String() + text[done:]
}

func isWordByte(c byte) bool { return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }
