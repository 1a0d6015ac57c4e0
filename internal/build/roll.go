package build

import (
	"slices"
	"strconv"

	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/press"
)

// Roll throws dice so many times, or draws from the kit's random table of that
// title. Dice need no kit, but one that the user has named must be sound.
func Roll(request Request, what string, kitNamed bool, seed string, times int) (results []string, problems []*diag.Problem) {
	b := &Build{Request: request}
	defer b.Close()
	results = b.roll(what, kitNamed, seed, times)
	return results, b.faults()
}

// RandomTables returns the titles on which Roll can roll.
func RandomTables(request Request) (titles []string, problems []*diag.Problem) {
	b := &Build{Request: request}
	defer b.Close()
	titles = b.randomTables()
	return titles, b.faults()
}

func (b *Build) faults() []*diag.Problem {
	return slices.DeleteFunc(b.Problems(), func(p *diag.Problem) bool { return p.Severity == diag.Note })
}

func (b *Build) randomTables() (titles []string) {
	defer b.problems.Recover()
	k := kit.Open(b.Input, &b.problems)
	if k == nil {
		return nil
	}
	b.Press = press.New(k, false, &b.problems)
	titles = b.Press.RandomTables()
	if len(titles) == 0 {
		b.problems.Add(diag.Errorf(k.Pos(), "there is no random table here").
			Hintf("a random table is a ::: roll block, or a table whose first header is a die"))
	}
	return titles
}

func (b *Build) roll(what string, kitNamed bool, seed string, times int) (results []string) {
	defer b.problems.Recover()
	roll, notDice := dice.Parse(what)
	if notDice != nil && !kitNamed && dice.Resembles(what) {
		b.problems.Add(notDice)
		return nil
	}
	if kitNamed || notDice != nil {
		k := kit.Open(b.Input, &b.problems)
		if k == nil {
			return nil
		}
		b.Press = press.New(k, false, &b.problems)
	}
	if notDice == nil {
		cup := dice.NewCup(seed)
		for range times {
			results = append(results, strconv.FormatInt(cup.Throw(roll), 10))
		}
		return results
	}
	draw, _ := eval.Parse("draw(title)", diag.Pos{})
	scope := b.Press.Kit.Scope.With("title", eval.Text(what)).WithOccasion(eval.Occasion{Seed: seed})
	for range times {
		result, err := draw.Print(scope)
		if err != nil {
			b.problems.Add(err)
			if dice.Resembles(what) {
				b.problems.Add(notDice)
			}
			return nil
		}
		results = append(results, result)
	}
	return results
}
