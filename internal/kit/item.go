package kit

import (
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/lazy"
	"kitpress/internal/markdown"
	"kitpress/internal/setting"
	"kitpress/internal/source"
)

// An Item is a thing to print: one document or piece, or one for each row.
type Item struct {
	diag.Pos
	Name    string
	Files   []string   // its text: one file, or all those of a folder book
	Builtin *diag.File // its text, if it is paperwork that the kit leaves as it is
	Deck    *Deck      // its text, if it is a lone table
	Foreign bool       // written for another tool: {{ is text, and unknown keys are passed over

	Template      *eval.Phrase
	Recipe        *eval.Recipe
	Give          []Give
	Copies, Spare *eval.Expr
	Bought        bool    // print: false
	Readers       Readers // "" leaves it to the kind of thing
	ReadersPos    diag.Pos
	Download      bool
	Description   *eval.Phrase
	Stock         *eval.Phrase
	Settings      []Setting
	Slots         []source.Entry // all other keys, which the template must know
}

// A Give says how many each holder of one pack table gets.
type Give struct {
	diag.Pos
	Table string
	Count *eval.Expr
}

// A Setting is one in front matter, where it may hold expressions.
type Setting struct {
	Key    string
	Phrase *eval.Phrase
}

// Readers are those for whom something is made.
type Readers string

const (
	Public  Readers = "public"
	Holder  Readers = "holder"
	Control Readers = "control"
)

// ItemKeys are those of front matter, besides settings and slots.
var ItemKeys = []Key{
	{"template", "The design: book, briefing, card, counter and so on, or a file in templates/."},
	{"each", "Makes one document or piece for each row."},
	{"where", "Keeps only the rows for which this holds."},
	{"let", "More columns, worked out in order."},
	{"until", "Rolls a row again until this holds."},
	{"check", "Messages, each with what must hold in every row."},
	{"give", "How many each holder of a pack table gets."},
	{"copies", "How many of each exist."},
	{"spare", "Loose copies of each on top."},
	{"print", "False for things that are bought: counted and packed, not printed."},
	{"readers", "Who may read it: public, holder or control."},
	{"download", "True puts it on the download site."},
	{"description", "What the download site says of it."},
	{"stock", "The paper that it is printed on, in words."},
}

// KnownKeys returns all that front matter may hold for a template with these slots.
func KnownKeys(slots []string) []string {
	return slices.Concat(names(ItemKeys), setting.Keys(), slots)
}

// Repeats reports whether the item has a thing for each row of a table.
func (item *Item) Repeats() bool { return item.Recipe.Each != nil || item.Deck != nil }

// RowsPos returns the place that says which rows the item has.
func (item *Item) RowsPos() diag.Pos {
	switch {
	case item.Recipe.Where != nil:
		return item.Recipe.Where.Pos
	case item.Recipe.Each != nil:
		return item.Recipe.Each.Pos
	}
	return item.Pos
}

func newItem(name string, at diag.Pos, template string) *Item {
	return &Item{Pos: at, Name: name, Template: constant(template, at), Recipe: &eval.Recipe{Pos: at, Name: name}}
}

func constant(text string, at diag.Pos) *eval.Phrase {
	return &eval.Phrase{Pos: at, Parts: []eval.Part{{Text: text}}}
}

// readItem returns nil if the file or its front matter cannot be read.
func (k *Kit) readItem(name string, overrides []source.Entry) *Item {
	file, err := k.Root.Text(name)
	if err != nil {
		k.problems.Add(err)
		return nil
	}
	item := k.parseItem(source.Stem(name), file, overrides)
	if item != nil {
		item.Files = []string{name}
	}
	return item
}

// Paperwork returns an item that kitpress itself makes, such as a checklist:
// from the kit's templates/NAME.md if there is one, else from builtin.
func (k *Kit) Paperwork(name string, builtin *diag.File) *Item {
	if own := "templates/" + name + ".md"; k.Root.Exists(own) {
		return k.readItem(own, nil)
	}
	item := k.parseItem(name, builtin, nil)
	if item != nil {
		item.Builtin = builtin
	}
	return item
}

var brokenFront = lazy.Regexp(`\A\s*(?:[-–—_ ]+\n\s*(?:#.*\n\s*)*)?(?:template|each|give|readers|title|print|download|copies):`)

func (k *Kit) parseItem(name string, file *diag.File, overrides []source.Entry) *Item {
	item := newItem(name, file.At(1, 0), "book")
	front := markdown.Front(file)
	item.Foreign = k.Lone && !asksForKitpress.MatchString(front.Text)
	if front.Text == "" && !k.Lone && brokenFront().MatchString(file.Text) {
		// Taken for text, it would make a public book of what may be meant for Control.
		k.problems.Add(diag.Errorf(item.Pos, "this starts like front matter, but does not stand between two lines of dashes").
			Hintf("put a line of just three hyphens, ---, above these settings and another below them"))
		return nil
	}
	node, err := source.ParseYAML(file, front.Text, max(int(front.Pos.Line), 1))
	if item.Foreign {
		k.readFront(item, append(k.usable(node), overrides...))
		return item
	}
	k.problems.Add(err)
	if node == nil {
		return nil
	}
	entries := k.entries(node, "front matter")
	k.checkSpellings(entries)
	k.readFront(item, slices.Concat(entries, overrides))
	return item
}

// checkSpellings finds a slot that is filled twice, as back-color and as back_color.
func (k *Kit) checkSpellings(entries []source.Entry) {
	seen := map[string]diag.Pos{}
	for _, entry := range entries {
		if first, twice := seen[data.Name(entry.Key)]; twice {
			k.problems.Add(source.Duplicate(entry, first))
		}
		seen[data.Name(entry.Key)] = entry.Pos
	}
}

// readFront fills in an item. Of two entries with one key, the later holds.
func (k *Kit) readFront(item *Item, entries []source.Entry) {
	recipe := &source.Node{Pos: item.Pos, Kind: source.Map}
	for _, entry := range entries {
		var err error
		switch key := entry.Key; {
		case slices.Contains(eval.RecipeKeys, key):
			recipe.Entries = append(recipe.Entries, entry)
		case key == "template":
			item.Template = k.phrase(item, entry)
		case key == "give":
			k.readGive(item, entry)
		case key == "copies":
			item.Copies, err = eval.ParseNode(entry.Value, key)
		case key == "spare":
			item.Spare, err = eval.ParseNode(entry.Value, key)
		case key == "print":
			item.Bought = !k.flag(entry, true)
		case key == "download":
			item.Download = k.flag(entry, false)
		case key == "readers":
			readers, problem := setting.OneOf(k.text(entry), string(Public), string(Holder), string(Control))
			k.report(entry, problem)
			item.Readers, item.ReadersPos = Readers(readers), entry.Pos
		case key == "description":
			item.Description = k.phrase(item, entry)
		case key == "stock":
			item.Stock = k.phrase(item, entry)
		case setting.Exists(key):
			item.Settings = append(item.Settings, Setting{key, k.phrase(item, entry)})
		default:
			item.Slots = append(item.Slots, entry)
		}
		k.problems.Add(err)
	}
	var err error
	if item.Recipe, err = eval.ParseRecipe(item.Name, recipe); err != nil {
		k.problems.Add(err)
		item.Recipe = nil
	}
	k.checkReaders(item)
}

func (k *Kit) readGive(item *Item, under source.Entry) {
	if under.Value.Kind != source.Map {
		k.problems.Add(diag.Errorf(under.Pos, "give needs a pack table and how many each of its holders gets").
			Hintf(`on the next line, indented, write for example "roles: 1"`))
		return
	}
	for _, entry := range under.Value.Entries {
		count, err := eval.ParseNode(entry.Value, entry.Key)
		k.problems.Add(err)
		if err == nil {
			item.Give = append(item.Give, Give{entry.Pos, entry.Key, count})
		}
	}
}

func (k *Kit) checkReaders(item *Item) {
	at := item.ReadersPos
	switch {
	case item.Download && item.Readers != "" && item.Readers != Public:
		k.problems.Add(diag.Errorf(at, "anyone can read a download, so its readers must be public").Hintf("remove this line, or download: true"))
	case item.Download:
		item.Readers = Public
	case item.Readers == Holder && item.Give == nil:
		k.problems.Add(diag.Errorf(at, "this is for its holder to read, but nobody is given it").
			Hintf(`add give:, and under it for example "roles: own"`))
	case item.Readers == Control && item.Give != nil:
		k.problems.Add(diag.Errorf(at, "this is for Control to read, but give puts it in others' packs").
			Hintf("remove give, or write readers: holder"))
	}
}

func (k *Kit) phrase(item *Item, entry source.Entry) *eval.Phrase {
	text, at := k.text(entry), entry.Value.Pos.Or(entry.Pos)
	if item.Foreign {
		return constant(text, at)
	}
	phrase, err := eval.ParsePhrase(text, at)
	if err != nil {
		k.problems.Add(err)
		return constant("", at)
	}
	return phrase
}

func (k *Kit) flag(entry source.Entry, fallback bool) bool {
	on, problem := setting.ParseBool(strings.TrimSpace(k.text(entry)))
	k.report(entry, problem)
	return on || problem != nil && fallback
}

func (k *Kit) report(entry source.Entry, problem *diag.Problem) {
	if problem != nil {
		problem.Message = entry.Key + ": " + problem.Message
		k.problems.AddAt(entry.Value.Pos.Or(entry.Pos), problem)
	}
}
