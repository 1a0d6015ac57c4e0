package eval

import (
	"math"
	"slices"

	"kitpress/internal/diag"
)

func numberFunctions() []builtin {
	return []builtin{
		{1, 1, `abs(change)`, onNumber(Number.abs)},
		{1, 1, `floor(damage / 2)`, onNumber(Number.floor)},
		{1, 1, `ceil(damage / 2)`, onNumber(Number.ceil)},
		{1, 1, `int(damage / 2)`, onNumber(Number.truncate)},
		{1, 1, `float(cost)`, onNumber(func(n Number) Number { return n })},
		{1, 2, `round(cost / 3, 2)`, round},
		{1, 1, `log2(players)`, log2},
		{1, -1, `max(1, muscle - 3)`, onNumbers(func(_ *Call, all []Number) (Value, error) { return slices.MaxFunc(all, Number.Compare), nil })},
		{1, -1, `min(12, muscle + 3)`, onNumbers(func(_ *Call, all []Number) (Value, error) { return slices.MinFunc(all, Number.Compare), nil })},
		{1, -1, `mean(map(roles, .muscle))`, onNumbers(mean)},
		{1, -1, `median(map(roles, .muscle))`, onNumbers(func(c *Call, all []Number) (Value, error) {
			if err := c.Spend(len(all) * 2 * itemSteps); err != nil {
				return nil, err
			}
			slices.SortFunc(all, Number.Compare)
			return mean(c, all[(len(all)-1)/2:len(all)/2+1])
		})},
	}
}

func onNumber(run func(Number) Number) Func {
	return func(c *Call) (Value, error) {
		n, err := c.Number(0)
		c.m.payFor(n, n)
		return run(n), err
	}
}

// onNumbers takes numbers and lists of them alike.
func onNumbers(run func(*Call, []Number) (Value, error)) Func {
	return func(c *Call) (Value, error) {
		values, err := c.flatten(nil, c.Args)
		if err != nil || len(values) == 0 {
			return Nothing{c.Name}, err
		}
		numbers := make([]Number, len(values))
		for i, v := range values {
			if numbers[i], err = AsNumber(v, c.Pos); err != nil {
				return nil, err
			}
			c.m.payFor(numbers[i], numbers[i])
		}
		if err := c.Spend(0); err != nil {
			return nil, err
		}
		return run(c, numbers)
	}
}

func (m *machine) sum(values List, at diag.Pos) (total Value, err error) {
	total = Int(0)
	for i := 0; i < len(values) && err == nil; i++ {
		total, err = m.arithmetic("+", total, values[i], at)
	}
	return total, err
}

func mean(c *Call, numbers []Number) (Value, error) {
	values := make(List, len(numbers))
	for i, n := range numbers {
		values[i] = n
	}
	total, err := c.m.sum(values, c.Pos)
	if err != nil {
		return nil, err
	}
	return c.m.arithmetic("/", total, Int(len(values)), c.Pos)
}

func round(c *Call) (Value, error) {
	n, err := c.Number(0)
	if err != nil {
		return nil, err
	}
	c.m.steps += fractionSteps
	if len(c.Args) == 1 {
		return n.round(), nil
	}
	places, err := c.Int(1)
	if err != nil {
		return nil, err
	}
	scale, err := raise(Int(10), Int(places), c.Pos)
	if err != nil {
		return nil, err
	}
	return c.m.arithmetic("/", n.times(scale).round(), scale, c.Pos)
}

func log2(c *Call) (Value, error) {
	n, err := c.Number(0)
	if err != nil {
		return nil, err
	}
	result, ok := approximately(math.Log2(n.float()))
	if !ok {
		return nil, diag.Errorf(c.Pos, "log2 cannot be worked out for %s", diag.Shorten(n.String()))
	}
	return result, c.Spend(fractionSteps)
}
