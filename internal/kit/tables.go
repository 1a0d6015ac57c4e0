package kit

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/setting"
	"kitpress/internal/source"
)

// A definition is a table or a value. Each is worked out when it is first
// needed, so that their order in kit.yaml does not matter.
type definition struct {
	diag.Pos
	name    string
	compute func() (eval.Value, error)

	started, done bool
	value         eval.Value
	err           error
	reads         eval.Reads
}

func (d *definition) get() (eval.Value, error) {
	switch {
	case d.done:
	case d.started:
		return nil, diag.Errorf(d.Pos, "%s is worked out from itself", d.name).
			Hintf("give the new table or value another name; under let, use the row's own columns by their names")
	default:
		d.started = true
		d.value, d.err = d.compute()
		d.done = true
	}
	return d.value, d.err
}

// Evaluate works out the kit's values and tables, with these functions besides
// the built-in ones. Afterwards the kit is safe for concurrent use.
func (k *Kit) Evaluate(functions map[string]eval.Func) {
	k.definitions = map[string]*definition{}
	order := k.defineTables()
	k.Secrets.markFiles()
	seed := setting.Resolve(k.Settings, k.Overrides).Seed
	k.Scope = eval.NewScope(k.problems).WithFuncs(functions).WithOccasion(eval.Occasion{Seed: seed}).WithTables(k.tableNames, k.Table)
	for _, entry := range k.values {
		if value := k.defineValue(entry); value != nil {
			order = append(order, value)
		}
	}
	for _, d := range order {
		_, err := d.get()
		k.problems.AddAt(d.Pos, err)
		k.Secrets.Reveals = append(k.Secrets.Reveals, d.reads.Reveals...)
	}
	k.findPacks()
	k.Secrets.checkEntries()
}

// Table returns a table by its name.
func (k *Kit) Table(name string) (*eval.Table, error) {
	if !slices.Contains(k.tableNames, data.Name(name)) {
		return nil, diag.Errorf(diag.Pos{}, "there is no table %q", name).Suggest(name, k.tableNames)
	}
	value, err := k.definitions[data.Name(name)].get()
	table, _ := value.(*eval.Table)
	return table, err
}

// ValueNames returns those under "values", as typed.
func (k *Kit) ValueNames() (names []string) {
	for _, entry := range k.values {
		names = append(names, entry.Key)
	}
	return names
}

// Tables returns those that could be worked out.
func (k *Kit) Tables() []*eval.Table {
	var tables []*eval.Table
	for _, name := range k.tableNames {
		if table, err := k.Table(name); err == nil && !slices.Contains(tables, table) {
			tables = append(tables, table)
		}
	}
	return tables
}

// define returns nil if the name is taken.
func (k *Kit) define(typed string, at diag.Pos) *definition {
	name := data.Name(typed)
	if first := k.definitions[name]; first != nil {
		k.problems.Add(diag.Errorf(at, "the name %q is already taken, at %s", typed, first.Where()).Hintf("rename one of the two"))
		return nil
	}
	k.definitions[name] = &definition{Pos: at, name: name}
	return k.definitions[name]
}

func (k *Kit) defineTables() (order []*definition) {
	recipes := map[string]*eval.Recipe{}
	for _, entry := range k.recipes {
		recipe, err := eval.ParseRecipe(entry.Key, entry.Value)
		k.problems.Add(errors.Join(err, entry.Value.OnlyKeys("the table "+entry.Key, eval.RecipeKeys...)))
		recipe.Pos, recipes[data.Name(entry.Key)] = entry.Pos, recipe
	}
	add := func(name string, at diag.Pos, file *data.Table, fileName string) {
		if d := k.define(name, at); d != nil {
			recipe := recipes[d.name]
			delete(recipes, d.name)
			d.compute = func() (eval.Value, error) { return k.computeTable(d, file, fileName, recipe) }
			order = append(order, d)
			k.tableNames = append(k.tableNames, d.name)
		}
	}
	for _, file := range data.ReadAll(k.Root, k.dataFiles, k.problems) {
		name, err := file.Name, file.Err
		for _, table := range file.Tables {
			add(k.nameOf(table), table.Pos, table, name)
		}
		// Whatever uses the table then meets this error, and does not say that there is none of its name.
		if err != nil && k.definitions[data.Name(source.Stem(name))] == nil {
			add(source.Stem(name), k.Root.Place(name), nil, name)
			k.definitions[data.Name(source.Stem(name))].compute = func() (eval.Value, error) { return nil, err }
		}
	}
	for _, entry := range k.recipes {
		if recipes[data.Name(entry.Key)] != nil {
			add(entry.Key, entry.Pos, nil, "")
		}
	}
	return order
}

// nameOf chooses between the file's name and that of its only sheet. A table has
// one name, so that no second one leads round its secrets.
func (k *Kit) nameOf(table *data.Table) string {
	if table.Alias != "" && k.mentions(table.Alias) && !k.mentions(table.Name) {
		table.Name = table.Alias
	}
	return table.Name
}

var expressions = regexp.MustCompile(`\{\{.*?\}\}|(?m)^:::.*`)

func notInName(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// mentions reports whether kit.yaml or an item uses a word as a table's name.
func (k *Kit) mentions(typed string) bool {
	name := data.Name(typed)
	return slices.ContainsFunc(k.recipes, func(e source.Entry) bool { return data.Name(e.Key) == name }) ||
		slices.ContainsFunc(k.packs, func(n *source.Node) bool { return data.Name(n.Text) == name }) ||
		slices.ContainsFunc(k.Items, func(item *Item) bool {
			return item.Recipe != nil && item.Recipe.Each != nil && item.Recipe.Each.Mentions(name) || item.Shows(name)
		})
}

// Shows reports whether a name stands in the item's {{ }} or blocks.
func (item *Item) Shows(typed string) bool {
	return slices.Contains(strings.FieldsFunc(strings.ToLower(strings.Join(expressions.FindAllString(item.File.Text, -1), " ")),
		notInName), data.Name(typed))
}

func (k *Kit) computeTable(d *definition, file *data.Table, fileName string, recipe *eval.Recipe) (eval.Value, error) {
	marks := k.Secrets.forTable(d.name, fileName)
	var table *eval.Table
	switch {
	case file != nil && recipe != nil && recipe.Each != nil:
		return nil, diag.Errorf(recipe.Each.Pos, "%s already takes its rows from %s", d.name, file.Where()).
			Hintf("remove each, or give this table another name")
	case file == nil && recipe.Each == nil:
		return nil, diag.Errorf(d.Pos, "the table %s has no rows: there is no data file of that name, and no each", d.name).
			Suggest(d.name, slices.DeleteFunc(slices.Clone(k.tableNames), func(n string) bool { return n == d.name }))
	case file != nil:
		table = eval.NewTable(file)
		marks.before(table, recipe)
	}
	if recipe != nil {
		recipe.Base, recipe.Mark = table, marks.let
		if file == nil {
			recipe.Before = func(rows *eval.Table) { marks.before(rows, recipe) }
		}
		var err error
		if table, err = recipe.Derive(k.Scope.WithReads(&d.reads)); table == nil {
			return nil, err
		}
		k.problems.AddAt(d.Pos, err)
	}
	marks.after(table)
	return table, nil
}

func (k *Kit) defineValue(entry source.Entry) *definition {
	d := k.define(entry.Key, entry.Pos)
	if d == nil {
		return nil
	}
	d.compute = func() (eval.Value, error) {
		if !strings.Contains(entry.Value.Text, "{{") {
			return eval.FromYAML(entry.Value), nil
		}
		phrase, err := eval.ParsePhrase(entry.Value.Text, entry.Value.Pos)
		if err != nil {
			return nil, err
		}
		return phrase.Eval(k.Scope.WithReads(&d.reads).WithOccasion(eval.Occasion{Seed: k.Scope.Occasion().Seed, Subject: "values", Let: d.name}))
	}
	k.Scope = k.Scope.WithLazy(entry.Key, func(s *eval.Scope) (eval.Value, error) {
		value, err := d.get()
		for _, read := range d.reads.All {
			s.Reads().Note(read.Pos, read.Secret)
		}
		return value, err
	})
	return d
}

func (k *Kit) findPacks() {
	for _, node := range k.packs {
		name, err := node.AsText("packs")
		var table *eval.Table
		if err == nil {
			table, err = k.Table(name)
		}
		if err == nil && !slices.Contains(k.Packs, table) {
			err = table.UniqueKeys()
			k.Packs = append(k.Packs, table)
		}
		k.problems.AddAt(node.Pos, err)
	}
}

// Rows works out an item's rows, in a scope that adds to the kit's. An item
// without each has one. It returns nil after an error that leaves none.
func (k *Kit) Rows(item *Item, scope *eval.Scope) *eval.Table {
	if item.Recipe == nil {
		return nil
	}
	recipe := *item.Recipe
	if item.Repeats() {
		recipe.Mark = k.Secrets.forItem(item).let
	}
	table, err := recipe.Derive(scope)
	k.problems.AddAt(item.Pos, err)
	return table
}
