package eval

import (
	"math/big"
	"slices"

	"kitpress/internal/diag"
)

type coin struct {
	row   *Row
	value Number
}

func change(c *Call) (Value, error) {
	coins, err := c.coins()
	if err != nil {
		return nil, err
	}
	amount, err := c.Number(1)
	if err != nil {
		return nil, err
	}
	impossible := func() error {
		return diag.Errorf(c.Pos, "no choice of these rows adds up to %s%s", amount, origin(c.Args[1])).
			Hintf("change the amount, or add a row with a smaller value")
	}
	if amount.Sign() == 0 {
		return List{}, nil
	}
	if amount.Sign() < 0 || len(coins) == 0 {
		return nil, impossible()
	}
	unit := coins[0].value
	for _, coin := range coins {
		unit = commonUnit(unit, coin.value)
	}
	if !amount.over(unit).Rat().IsInt() {
		return nil, impossible()
	}
	coins = slices.DeleteFunc(coins, func(c coin) bool { return c.value.Compare(amount) > 0 })
	total, fits := amount.over(unit).Int()
	if !fits {
		return nil, tooManySteps(c.Pos)
	}
	values := make([]int, len(coins))
	for i, coin := range coins {
		values[i], _ = coin.value.over(unit).Int()
	}
	counts, err := c.fewest(values, total)
	if err != nil {
		return nil, err
	}
	if counts == nil {
		return nil, impossible()
	}
	var rows List
	for i, count := range counts {
		if err := c.m.spendEach(count, itemSteps, c.Pos); err != nil {
			return nil, err
		}
		rows = append(rows, slices.Repeat(List{coins[i].row}, count)...)
	}
	return rows, nil
}

// coins returns the rows that are worth something, the largest first.
func (c *Call) coins() ([]coin, error) {
	rows, err := c.Rows(0)
	var coins []coin
	for _, row := range rows {
		cell, err := c.Scope.Cell(row, "value", c.Pos)
		if err != nil {
			return nil, err
		}
		value, err := AsNumber(cell, c.Pos)
		if err != nil {
			return nil, err
		}
		if value.Sign() < 0 {
			return nil, diag.Errorf(row.Pos, "the value of %s is below zero, so %s cannot make change with it", row.describe(), c.Where())
		} else if value.Sign() > 0 {
			coins = append(coins, coin{row, value})
		}
	}
	c.m.steps += len(coins) * fractionSteps
	slices.SortStableFunc(coins, func(a, b coin) int { return b.value.Compare(a.value) })
	return coins, err
}

// commonUnit returns the largest number of which both are multiples.
func commonUnit(a, b Number) Number {
	x, y := a.Rat(), b.Rat()
	gcd := new(big.Int).GCD(nil, nil, new(big.Int).Mul(x.Num(), y.Denom()), new(big.Int).Mul(y.Num(), x.Denom()))
	return Ratio(new(big.Rat).SetFrac(gcd, new(big.Int).Mul(x.Denom(), y.Denom())))
}

// fewest returns how many of each value, largest first, make up total, or nil.
// Taking the largest each time is not enough: 6 is 3+3, not 4+1+1.
func (c *Call) fewest(values []int, total int) ([]int, error) {
	if len(values) == 0 {
		return nil, nil
	}
	counts, largest := make([]int, len(values)), values[0]
	// Among any `largest` smaller coins, some add up to a multiple of it and
	// would be better replaced. So above this bound only the largest is used.
	if second := values[min(1, len(values)-1)]; total/largest > second {
		counts[0] = total/largest - second
		total -= counts[0] * largest
	}
	if err := c.m.spendEach(total, 1+len(values)/4, c.Pos); err != nil {
		return nil, err
	}
	needed := make([]int32, total+1) // one more than the fewest coins; 0 if there is no way
	needed[0] = 1
	for sum := 1; sum <= total; sum++ {
		for _, value := range values {
			if value <= sum && needed[sum-value] > 0 && (needed[sum] == 0 || needed[sum-value] < needed[sum]) {
				needed[sum] = needed[sum-value] + 1
			}
		}
	}
	if needed[total] == 0 {
		return nil, nil
	}
	for total > 0 {
		i := slices.IndexFunc(values, func(value int) bool { return value <= total && needed[total-value] == needed[total]-1 })
		counts[i]++
		total -= values[i]
	}
	return counts, nil
}
