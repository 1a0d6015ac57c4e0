package eval

import (
	"github.com/expr-lang/expr/ast"

	"kitpress/internal/diag"
)

// A walk is a call of a function that computes something for each item of a list.
type walk struct {
	m     *machine
	name  string
	at    diag.Pos
	items List
	body  code // nil for the item itself
	cost  int
	extra Value // the third argument, or nil
}

var loopFunctions = map[string]func(*walk) (Value, error){
	"filter": func(w *walk) (Value, error) {
		var kept List
		err := w.matches(true, false, func(i int) bool { kept = append(kept, w.items[i]); return true })
		w.m.steps += 2 * len(kept)
		return kept, err
	},
	"map": func(w *walk) (Value, error) { return w.values() },
	"count": func(w *walk) (Value, error) {
		n, err := w.count(true, -1)
		return Int(n), err
	},
	"all":           quantifier{wanted: false, matches: 0}.test,
	"any":           quantifier{wanted: true, matches: 1, orMore: true}.test,
	"none":          quantifier{wanted: true, matches: 0}.test,
	"one":           quantifier{wanted: true, matches: 1}.test,
	"find":          finder(false, false),
	"findLast":      finder(true, false),
	"findIndex":     finder(false, true),
	"findLastIndex": finder(true, true),
	"sum": func(w *walk) (Value, error) {
		values, err := w.values()
		if err != nil {
			return nil, err
		}
		return w.m.sum(values, w.at)
	},
	"sortBy": func(w *walk) (Value, error) {
		keys, err := w.values()
		if err != nil {
			return nil, err
		}
		return w.m.sort(w.items, keys, w.extra, w.at)
	},
	"groupBy": (*walk).groupBy,
	"reduce":  (*walk).reduce,
}

func (c *compiler) loop(name string, function func(*walk) (Value, error), arguments []ast.Node, at diag.Pos) code {
	list := c.compile(arguments[0])
	var body, extra code
	before := c.size
	if len(arguments) > 1 {
		body = c.compile(arguments[1])
	}
	cost := max(c.size-before-2, 1)
	if len(arguments) > 2 {
		extra = c.compile(arguments[2])
	}
	return func(m *machine) (Value, error) {
		v, err := list(m)
		if err != nil {
			return nil, err
		}
		w := &walk{m: m, name: name, at: at, body: body, cost: cost}
		if w.items, err = m.scope.Items(v, at); err != nil {
			return nil, err
		}
		if extra != nil {
			if w.extra, err = extra(m); err != nil {
				return nil, err
			}
		}
		outer := m.loop
		v, err = function(w)
		m.loop, m.steps = outer, m.steps+callSteps
		return v, err
	}
}

func (w *walk) value(i int) (Value, error) {
	m := w.m
	m.steps += w.cost
	if m.steps > MaxSteps {
		return nil, tooManySteps(w.at)
	}
	if w.body == nil {
		return w.items[i], nil
	}
	m.loop.item, m.loop.index = w.items[i], i
	return w.body(m)
}

func (w *walk) values() (List, error) {
	if err := w.m.spendEach(len(w.items), itemSteps/2, w.at); err != nil {
		return nil, err
	}
	values := make(List, len(w.items))
	for i := range values {
		var err error
		if values[i], err = w.value(i); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// matches calls found for each item whose test comes out as wanted, until it returns false.
func (w *walk) matches(wanted, backwards bool, found func(i int) bool) error {
	for i := range w.items {
		if backwards {
			i = len(w.items) - 1 - i
		}
		v, err := w.value(i)
		if err != nil {
			return err
		}
		if w.m.scope.Truth(v, w.at) == wanted && !found(i) {
			break
		}
	}
	return nil
}

func (w *walk) count(wanted bool, enough int) (n int, err error) {
	err = w.matches(wanted, false, func(int) bool { n++; return n != enough })
	return n, err
}

// A quantifier asks for how many items a test comes out as wanted.
type quantifier struct {
	wanted  bool
	matches int
	orMore  bool
}

func (q quantifier) test(w *walk) (Value, error) {
	decisive := q.matches + 1
	if q.orMore {
		decisive = q.matches
	}
	n, err := w.count(q.wanted, decisive)
	return Bool(n == q.matches), err
}

func finder(backwards, index bool) func(*walk) (Value, error) {
	return func(w *walk) (Value, error) {
		var found Value = Nothing{w.name}
		err := w.matches(true, backwards, func(i int) bool {
			found = w.items[i]
			if index {
				found = Int(i)
			}
			return false
		})
		return found, err
	}
}

func (w *walk) groupBy() (Value, error) {
	keys, err := w.values()
	if err != nil {
		return nil, err
	}
	groups := w.m.newMap()
	for i, key := range keys {
		text, err := w.m.print(key, w.at)
		if err != nil {
			return nil, err
		}
		var group List
		if j, ok := groups.index[text]; ok {
			group = groups.values[j].(List)
		}
		if err := w.m.put(groups, key, append(group, w.items[i]), w.at); err != nil {
			return nil, err
		}
	}
	return groups, nil
}

func (w *walk) reduce() (Value, error) {
	total, start := w.extra, 0
	if total == nil {
		if len(w.items) == 0 {
			return Nothing{w.name}, nil
		}
		total, start = w.items[0], 1
	}
	for i := start; i < len(w.items); i++ {
		var err error
		w.m.loop.total = total
		if total, err = w.value(i); err != nil {
			return nil, err
		}
		if err := w.m.checkDepth(total, w.at); err != nil {
			return nil, err
		}
	}
	return total, nil
}

// maxNesting keeps the functions that follow lists into lists within the stack.
const maxNesting = 100

// checkDepth guards the one function that can nest values without end.
func (m *machine) checkDepth(v Value, at diag.Pos) error {
	for depth := 0; ; depth++ {
		var inner List
		switch v := v.(type) {
		case List:
			inner = v
		case *Map:
			inner = v.values
		}
		var deeper List
		for _, item := range inner {
			switch item := item.(type) {
			case List:
				deeper = append(deeper, item...)
			case *Map:
				deeper = append(deeper, item.values...)
			}
		}
		if err := m.spend(len(inner)+len(deeper)*itemSteps, at); err != nil || len(deeper) == 0 {
			return err
		}
		if depth == maxNesting {
			return diag.Errorf(at, "these lists are nested deeper than the limit of %d levels", maxNesting)
		}
		v = deeper
	}
}
