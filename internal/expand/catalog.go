package expand

import (
	"cmp"
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/lint"
	"kitpress/internal/markdown"
	"kitpress/internal/random"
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
		if err != nil || !strings.Contains(c.looseTexts.get(file, func() string { return looseKey(file.Text) }), key) {
			continue
		}
		if blocks := (&sieve{key: key}).keep(c.tree(file)); slices.ContainsFunc(blocks, isNotHeading) {
			c.open(name, diag.Pos{}, scope)
			s.tables = append(s.tables, c.tablesIn(c.start(scope, c.Kit).blocks(blocks), key)...)
		}
	}
	if s.tables == nil {
		s.tables = c.dataTables(scope, key)
	}
	// Nothing is locked meanwhile, for a table may need a kit's rows, which may draw from another.
	known, _ := c.shelves.LoadOrStore(key, s)
	return known.(*shelf)
}

func isNotHeading(block doc.Block) bool { _, ok := block.(*doc.Heading); return !ok }

func (c catalog) tablesIn(blocks []doc.Block, key string) (tables []*random.Table) {
	var heading *doc.Heading
	for _, block := range blocks {
		switch block := block.(type) {
		case *doc.Heading:
			heading = block
		case *doc.Table:
			tables = append(tables, random.FromGrid(block, heading)...)
		case *doc.Box:
			table, err := random.FromBlock(block, heading)
			if c.Problems.Add(err); err == nil {
				tables = append(tables, table)
			}
		}
	}
	return slices.DeleteFunc(random.Join(tables), func(t *random.Table) bool { return !slices.Contains(keysOf(t), key) })
}

// dataTables returns the kit's table of this name, if its first header is a die.
func (c catalog) dataTables(scope *eval.Scope, key string) []*random.Table {
	for _, name := range scope.TableNames() {
		if looseKey(name) != key {
			continue
		}
		value, err := c.expression("table(data[name])", diag.Pos{}).Eval(scope.With("name", eval.Text(data.Name(name))))
		if content, ok := value.(eval.Content); ok && len(content.Blocks) > 0 {
			grid := content.Blocks[0].(*doc.Table)
			if grid.Caption = []doc.Span{{Text: name}}; len(grid.Body) > 0 {
				grid.Pos = diag.Pos{File: grid.Body[0].File}
			}
			tables := random.FromGrid(grid, nil)
			lint.Random(tables, func(*random.Entry) *random.Table { return nil }, c.Problems)
			return tables
		}
		c.Problems.Add(err)
	}
	return nil
}

// titles returns those of all random tables in the kit's texts.
func (c catalog) titles() []string {
	var s sieve
	for _, name := range c.Texts() {
		if file, err := c.Root.Text(name); err == nil {
			s.heading = ""
			s.keep(c.tree(file))
		}
	}
	return s.titles
}

// A sieve keeps the random tables that may have one title, with the headings
// and directives round them. The prose is left out: it may need a row's names,
// or draw from these very tables.
type sieve struct {
	key     string
	heading string
	inTable bool // rows would continue a table that was kept
	titles  []string
}

func (s *sieve) wants(title string) bool {
	s.titles = append(s.titles, cmp.Or(title, s.heading))
	return s.key != "" && (looseKey(title) == s.key || looseKey(s.heading) == s.key)
}

func (s *sieve) keep(blocks []doc.Block) (kept []doc.Block) {
	for _, block := range withCaptions(blocks) {
		wanted := false
		switch block := block.(type) {
		case *doc.Heading:
			s.heading = doc.Plain(block.Spans)
			kept = append(kept, &doc.Heading{Pos: block.Pos, Spans: []doc.Span{{Text: s.heading}}})
		case *doc.Table:
			s.inTable = random.Headed(block) && s.wants(doc.Plain(block.Caption))
			wanted = s.inTable
		case *markdown.Rows:
			wanted = s.inTable
		case *doc.Paragraph:
			wanted = len(block.Spans) == 1 && block.Spans[0].Kind == doc.Placeholder && strings.HasPrefix(block.Spans[0].Text, "table(") && looseKey(s.heading) == s.key
		case *markdown.Each:
			if inner := s.keep(block.Blocks); slices.ContainsFunc(inner, isNotHeading) {
				kept = append(kept, &markdown.Each{Pos: block.Pos, Loop: block.Loop, Blocks: inner})
			}
		case *markdown.If:
			choice, needed := &markdown.If{Pos: block.Pos}, false
			for _, branch := range block.Branches {
				branch.Blocks = s.keep(branch.Blocks)
				choice.Branches, needed = append(choice.Branches, branch), needed || slices.ContainsFunc(branch.Blocks, isNotHeading)
			}
			if needed {
				kept = append(kept, choice)
			}
		default:
			if box, ok := block.(*doc.Box); ok && box.Name == "roll" {
				_, title := random.Title(box)
				wanted = s.wants(doc.Plain(title))
				break
			}
			for children := range doc.Children(block) {
				kept = append(kept, s.keep(children)...)
			}
		}
		if wanted {
			kept = append(kept, block)
		}
	}
	return kept
}
