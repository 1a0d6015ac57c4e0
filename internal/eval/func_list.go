package eval

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"kitpress/internal/diag"
)

func listFunctions() []builtin {
	return []builtin{
		{1, 1, `len(roles)`, length},
		{1, 1, `first(roles)`, end(0)},
		{1, 1, `last(roles)`, end(-1)},
		{2, 2, `get(row, "notes")`, get},
		{2, 2, `take(roles, 3)`, onList(func(c *Call, items List) (Value, error) {
			n, err := c.Int(1)
			return slices.Clip(items[:min(max(n, 0), len(items))]), err
		})},
		{1, 1, `reverse(roles)`, onList(func(c *Call, items List) (Value, error) {
			reversed := slices.Clone(items)
			slices.Reverse(reversed)
			return reversed, c.Spend(len(items) * itemSteps)
		})},
		{1, 2, `sort(names, "desc")`, onList(func(c *Call, items List) (Value, error) {
			return c.m.sort(items, items, c.optional(1), c.Pos)
		})},
		{1, 2, `join(names, ", ")`, onList(func(c *Call, items List) (Value, error) {
			separator, err := c.m.print(c.optional(1), c.Pos)
			if err != nil {
				return nil, err
			}
			return c.m.concatenate(items, separator, c.Pos)
		})},
		{1, 1, `uniq(names)`, onList(unique)},
		{1, -1, `concat(weapons, armour)`, concat},
		{1, 1, `flatten(lists)`, onList(func(c *Call, items List) (Value, error) { return c.flatten(nil, items) })},
		{1, 1, `keys(row)`, func(c *Call) (Value, error) { return c.keys(c.Args[0]) }},
		{1, 1, `values(row)`, func(c *Call) (Value, error) { return c.values(c.Args[0]) }},
		{1, 1, `toPairs(row)`, func(c *Call) (Value, error) { return c.pairs(c.Args[0]) }},
		{1, 1, `fromPairs([["a", 1], ["b", 2]])`, onList(fromPairs)},
		{1, -1, `merge(defaults, row)`, merge},
		{1, 1, `type(value)`, typeOf},
	}
}

func (c *Call) optional(i int) Value {
	if i < len(c.Args) {
		return c.Args[i]
	}
	return nil
}

func onList(run func(*Call, List) (Value, error)) Func {
	return func(c *Call) (Value, error) {
		items, err := c.Items(0)
		if err != nil {
			return nil, err
		}
		return run(c, items)
	}
}

func length(c *Call) (Value, error) {
	switch v := c.Args[0].(type) {
	case *Map:
		return Int(len(v.keys)), nil
	case *Row:
		return Int(len(v.cells)), nil
	case Text, *Cell, Number:
		text, err := c.Text(0)
		return Int(utf8.RuneCountInString(text)), err
	}
	items, err := c.Items(0)
	return Int(len(items)), err
}

func end(index int) Func {
	return onList(func(c *Call, items List) (Value, error) {
		if len(items) == 0 {
			return Nothing{c.Name}, nil
		}
		return items[(index+len(items))%len(items)], nil
	})
}

// get is the one way to ask for a column that may not exist.
func get(c *Call) (Value, error) {
	if row, ok := c.Args[0].(*Row); ok {
		if name, err := c.Text(1); err != nil || !row.Has(name) {
			return Nothing{}, err
		}
	}
	v, err := c.m.member(c.Args[0], c.Args[1], c.Pos)
	if err != nil && absent(v, err) {
		return Nothing{}, nil
	}
	return v, err
}

func unique(c *Call, items List) (Value, error) {
	var kept List
	var seen map[string]struct{}
	for _, item := range items {
		var identity string
		if row, ok := item.(*Row); ok && !row.layout.loose {
			identity = fmt.Sprintf("row %p", row.origin)
		} else if n, how := readNumber(item); how == numeric {
			identity = "number " + n.Rat().String()
		} else if text, err := c.m.print(item, c.Pos); err == nil {
			identity = "text " + text
		} else {
			return nil, err
		}
		if err := c.Spend(3*itemSteps + textSteps(len(identity))); err != nil {
			return nil, err
		}
		if insert(&seen, identity) {
			kept = append(kept, item)
		}
	}
	return kept, nil
}

func concat(c *Call) (Value, error) {
	var all List
	for i := range c.Args {
		items, err := c.Items(i)
		if err == nil {
			err = c.Spend(len(items) * itemSteps)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, items...)
	}
	return all, nil
}

func (c *Call) flatten(flat, items List) (List, error) {
	err := c.Spend(len(items) * itemSteps)
	for _, item := range items {
		if err != nil {
			break
		}
		switch item.(type) {
		case List, *Table:
			inner, _ := c.Scope.Items(item, c.Pos)
			flat, err = c.flatten(flat, inner)
		default:
			flat = append(flat, item)
		}
	}
	return flat, err
}

func (c *Call) keys(of Value) (List, error) {
	var keys List
	switch of := of.(type) {
	case *Map:
		return of.keys, nil
	case *Row:
		for _, column := range of.layout.columns {
			if of.cells[column.index] != nil {
				keys = append(keys, Text(column.header))
			}
		}
		return keys, c.Spend(len(keys) * itemSteps)
	}
	return nil, diag.Errorf(c.Pos, "%s needs a row or a group of named values, not %s", c.Name, Describe(of))
}

func (c *Call) values(of Value) (List, error) {
	keys, err := c.keys(of)
	values := make(List, len(keys))
	for i := 0; i < len(keys) && err == nil; i++ {
		if named, ok := of.(*Map); ok {
			values[i], err = named.at(i)
			c.m.steps += itemSteps
		} else {
			values[i], err = c.m.member(of, keys[i], c.Pos)
		}
	}
	return values, err
}

func (c *Call) pairs(of Value) (List, error) {
	pairs, err := c.values(of)
	if err != nil {
		return nil, err
	}
	keys, err := c.keys(of)
	for i, key := range keys {
		pairs[i] = List{key, pairs[i]}
	}
	return pairs, err
}

func fromPairs(c *Call, pairs List) (Value, error) {
	made := c.m.newMap()
	for _, item := range pairs {
		pair, ok := item.(List)
		if !ok || len(pair) != 2 {
			return nil, diag.Errorf(c.Pos, "%s needs lists of a name and a value, not %s", c.Name, Describe(item))
		}
		if err := c.m.put(made, pair[0], pair[1], c.Pos); err != nil {
			return nil, err
		}
	}
	return made, nil
}

func merge(c *Call) (Value, error) {
	var all List
	for _, arg := range c.Args {
		pairs, err := c.pairs(arg)
		if err != nil {
			return nil, err
		}
		all = append(all, pairs...)
	}
	return fromPairs(c, all)
}

func typeOf(c *Call) (Value, error) {
	v := c.Args[0]
	if _, isText := v.(Text); !isText && IsNumber(v) {
		if n, _ := readNumber(v); n.Rat().IsInt() {
			return Text("int"), nil
		}
		return Text("float"), nil
	}
	switch v.(type) {
	case Nothing:
		return Text("nil"), nil
	case Bool:
		return Text("bool"), nil
	case List, *Table:
		return Text("array"), nil
	case *Row, *Map:
		return Text("map"), nil
	}
	return Text("string"), nil
}
