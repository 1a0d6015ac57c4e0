package expand

import (
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/lint"
	"kitpress/internal/random"
	"kitpress/internal/source"
	"kitpress/layout/doc"
)

// A catalog finds random tables by their titles, wherever in the kit they stand.
// It works out only the table that is asked for, with the kit's own names.
type catalog struct {
	*Expander
	busy []string // the keys of the tables that are being worked out
}

// A shelf is the tables of one title, and the secrets that went into them.
type shelf struct {
	tables []*random.Table
	reads  eval.Reads
}

func (c catalog) shelf(key string) *shelf {
	if known, ok := c.shelves.Load(key); ok {
		return known.(*shelf)
	}
	s := new(shelf)
	if c.Texts == nil || slices.Contains(c.busy, key) {
		return s
	}
	inner := catalog{c.Expander, append(slices.Clip(c.busy), key)}
	scope := c.Scope().WithReads(&s.reads).WithFuncs(map[string]eval.Func{"draw": inner.draw})
	scope = scope.WithOccasion(eval.Occasion{Seed: scope.Occasion().Seed, Subject: "random table", Row: key})
	for _, name := range c.Texts() {
		file, err := c.Root.Text(name)
		if err != nil || !strings.Contains(c.looseTexts.Get(file, func() string { return looseKey(file.Text) }), key) {
			continue
		}
		if blocks := (&sieve{key: key}).keep(c.tree(file)); slices.ContainsFunc(blocks, isNotHeading) {
			c.open(name, diag.Pos{}, scope)
			s.tables = append(s.tables, withKey(c.tablesIn(c.start(scope, c.Kit).blocks(blocks)), key)...)
		}
	}
	if s.tables == nil {
		s.tables = c.dataTables(scope, key)
	}
	if s.tables == nil {
		s.tables = c.computedTables(scope, key)
	}
	// Nothing is locked meanwhile, for a table may need a kit's rows, which may draw from another.
	known, _ := c.shelves.LoadOrStore(key, s)
	return known.(*shelf)
}

func isNotHeading(block doc.Block) bool { _, ok := block.(*doc.Heading); return !ok }

func (c catalog) tablesIn(blocks []doc.Block) (tables []*random.Table) {
	var heading *doc.Heading
	for _, block := range blocks {
		switch block := block.(type) {
		case *doc.Heading:
			heading = block
		case *doc.Table:
			tables = append(tables, random.FromGrid(block, heading)...)
		case *doc.Box:
			table, err := random.FromBlock(block, heading)
			c.Problems.Add(err)
			if err == nil {
				tables = append(tables, table)
			}
		}
	}
	return random.Join(tables)
}

func withKey(tables []*random.Table, key string) []*random.Table {
	return slices.DeleteFunc(tables, func(t *random.Table) bool { return !slices.Contains(keysOf(t), key) })
}

// dataTables returns the kit's table of this name, if its first header is a die.
func (c catalog) dataTables(scope *eval.Scope, key string) []*random.Table {
	for _, name := range scope.TableNames() {
		if looseKey(name) != key {
			continue
		}
		if grid := c.dataGrid(scope, name, c.Problems); grid != nil {
			tables := random.FromGrid(grid, nil)
			lint.Random(tables, func(*random.Entry) *random.Table { return nil }, c.Problems)
			return tables
		}
	}
	return nil
}

// dataGrid returns a table of the kit as table() prints it, titled by its name.
func (c catalog) dataGrid(scope *eval.Scope, name string, problems *diag.List) *doc.Table {
	value, err := c.expression("table(data[name])", diag.Pos{}).Eval(scope.With("name", eval.Text(data.Name(name))))
	content, ok := value.(eval.Content)
	problems.Add(err)
	if !ok || len(content.Blocks) == 0 {
		return nil
	}
	grid := content.Blocks[0].(*doc.Table)
	grid.Caption = []doc.Span{{Text: name}}
	if len(grid.Body) > 0 {
		grid.Pos = diag.Pos{File: grid.Body[0].File}
	}
	return grid
}

// computedTables returns the tables whose titles hold {{ }} and come out as the key.
func (c catalog) computedTables(scope *eval.Scope, key string) (tables []*random.Table) {
	c.tryComputed(scope, key, func(name string, blocks []doc.Block, tried []*random.Table) {
		if len(withKey(tried, key)) > 0 {
			c.open(name, diag.Pos{}, scope)
			tables = append(tables, withKey(c.tablesIn(c.start(scope, true).blocks(blocks)), key)...)
		}
	})
	return tables
}

// tryComputed works out each table whose title holds {{ }} and could come out as
// the key. A trial reports no mistake, since the table may need a row's names,
// reads no secret, and draws nothing.
func (c catalog) tryComputed(scope *eval.Scope, key string, tried func(file string, blocks []doc.Block, tables []*random.Table)) {
	if !c.Kit {
		return
	}
	env := c.Env
	env.Problems = new(diag.List)
	trial := catalog{Expander: New(env)}
	scope = scope.WithFuncs(map[string]eval.Func{"draw": func(*eval.Call) (eval.Value, error) { return eval.Text(""), nil }})
	for _, name := range c.Texts() {
		file, err := c.Root.Text(name)
		if err != nil || !strings.Contains(file.Text, "{{") {
			continue
		}
		for kept := (&sieve{key: key, computed: true}).keep(c.tree(file)); len(kept) > 0; {
			end := 1
			for end < len(kept) && (!isNotHeading(kept[end-1]) || onlyRows(kept[end])) {
				end++
			}
			blocks := trial.start(scope.WithReads(new(eval.Reads)), true).blocks(kept[:end])
			tried(name, kept[:end], trial.tablesIn(blocks))
			kept = kept[end:]
		}
	}
}

// titles returns those that are typed in the kit's texts.
func (c catalog) titles() []string {
	var s sieve
	for _, name := range c.Texts() {
		if file, err := c.Root.Text(name); err == nil {
			s.heading = nil
			s.keep(c.tree(file))
		}
	}
	return s.titles
}

// Titles returns those of all the kit's random tables, once its data is worked out.
func (x *Expander) Titles() []string {
	c, scope := catalog{Expander: x}, x.Scope().WithReads(new(eval.Reads))
	titles := c.titles()
	c.tryComputed(scope, "", func(_ string, _ []doc.Block, tables []*random.Table) {
		for _, table := range tables {
			titles = append(titles, table.Name())
		}
	})
	for _, name := range scope.TableNames() {
		if grid := c.dataGrid(scope, name, new(diag.List)); grid != nil && random.Headed(grid) {
			titles = append(titles, name)
		}
	}
	slices.SortFunc(titles, source.Compare)
	return slices.DeleteFunc(slices.CompactFunc(titles, strings.EqualFold), func(title string) bool { return title == "" })
}
