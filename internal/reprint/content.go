package reprint

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/lazy"
	"kitpress/internal/paperwork"
	"kitpress/internal/press"
	"kitpress/internal/source"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
)

// What goes into a content digest is part of the record's format: were it
// changed, an upgrade that also moves a line would order a reprint. It may take
// in too much, because a thing that looks the same is never reprinted. It must
// never take in too little.

func digest(parts ...string) string {
	h := sha256.New()
	write(h, parts...)
	return sum(h)
}

func write(h hash.Hash, parts ...string) {
	for _, part := range parts {
		fmt.Fprintf(h, "%d:%s", len(part), part)
	}
}

func sum(h hash.Hash) string { return hex.EncodeToString(h.Sum(nil)[:8]) }

// SourceDigest changes with any file that a build has read, and with the kit's fonts.
func SourceDigest(k *kit.Kit) string {
	hashes := k.Root.Hashes()
	parts := []string{folderDigest(k, "fonts")}
	for _, name := range slices.Sorted(maps.Keys(hashes)) {
		parts = append(parts, name, hashes[name])
	}
	return digest(parts...)
}

func folderDigest(k *kit.Kit, folder string) string {
	h := sha256.New()
	names, _ := k.Root.Walk(folder, nil)
	for _, name := range names {
		content, _ := fs.ReadFile(k.Root.FS(), name)
		write(h, name, string(content))
	}
	return sum(h)
}

// sources digests what things are made from.
type sources struct {
	kit       *kit.Kit
	office    *paperwork.Office
	shared    string   // the title, credits, fonts and templates
	all       string   // for a thing that may depend on anything
	mentioned []string // the words in the kit's templates
	boxes     []string // the names of those templates
}

// word finds what may be a name in an expression: a word that is not a YAML key.
var word = lazy.Regexp(`[\pL_][\pL\pN_]*(-[\pL-]*)?:?`)

func wordsIn(text string) (words []string) {
	for _, found := range word().FindAllString(text, -1) {
		if !strings.HasSuffix(found, ":") || strings.Contains(text, "? "+found) {
			for part := range strings.SplitSeq(strings.TrimSuffix(found, ":"), "-") {
				words = append(words, data.Name(part))
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

func newSources(office *paperwork.Office, set []string) *sources {
	k := office.Kit
	s := &sources{kit: k, office: office}
	var templates, everything []string
	names, _ := k.Root.Walk(".", func(folder string) bool { return folder == "fonts" || k.IsResults(folder) })
	for _, name := range names {
		if name == File || !kit.IsMarkdown(name) && !data.Readable(name) {
			continue
		}
		content, _ := fs.ReadFile(k.Root.FS(), name)
		text := strings.ReplaceAll(string(content), "\r\n", "\n") // git changes these from one system to another
		everything = append(everything, name, text)
		if strings.HasPrefix(name, "templates/") && !kit.IsMarkdown(name) {
			templates, s.boxes = append(templates, name, text), append(s.boxes, source.Stem(name))
		}
	}
	s.mentioned = wordsIn(strings.Join(templates, "\n"))
	s.shared = digest(k.Title, k.Credits, folderDigest(k, "fonts"), digest(templates...))
	s.all = digest(append(everything, set...)...)
	return s
}

// sheetSettings change only how pieces lie on their sheets.
var sheetSettings = []string{"duplex", "back-offset", "sheets", "bleed", "gap", "marks", "start-at", "grid", "grid-origin", "grid-pitch"}

// reaching are the names and functions through which anything may be read.
var reaching = []string{"include", "exists", "made", "draw", "row", "holder", "own"}

func (s *sources) content(run *press.Run, t *press.Thing) string {
	c := &content{Hash: sha256.New(), sources: s}
	c.add(s.shared, run.Stock, t.Serial, fmt.Sprint(run.Item.Bought))
	for _, entry := range t.GivenSettings() {
		if !slices.Contains(sheetSettings, entry.Key) && entry.Pos.File != run.Item.Builtin {
			c.add(entry.Key, entry.Text)
		}
	}
	if run.Paperwork {
		c.envelope(run, t)
		return c.sum()
	}
	c.add(t.TemplateName())
	c.slots(run, t)
	if t.Customised() {
		c.names(run.Plan.RowScope(t.Row, ""), t)
	}
	c.blocks(t.Blocks)
	for form := range canvas.Forms(t.Lists()...) {
		if form.Source != "" && !strings.HasPrefix(form.Source, "icon:") {
			c.pictures = append(c.pictures, form.Source)
		}
	}
	c.add(slices.Compact(slices.Sorted(slices.Values(c.pictures)))...)
	return c.sum()
}

func (c *content) sum() string {
	if c.anything {
		c.add(c.all)
	}
	return sum(c)
}

// envelope adds the facts on a checklist or a label, and not their wording, which is kitpress's own.
func (c *content) envelope(run *press.Run, t *press.Thing) {
	c.anything = t.Customised() || run.Item.Builtin == nil
	if t.Holder == nil {
		c.add(t.Title, t.Subtitle, t.Slot("footer"))
		return
	}
	for _, line := range c.office.Lines(t.Holder) {
		c.add(line.Item, line.Title, line.Subtitle, fmt.Sprint(line.Count, line.Serials))
	}
	for _, column := range t.Holder.Row.Columns() {
		value, _ := c.kit.Scope.Cell(t.Holder.Row, column, t.Holder.Row.Pos)
		c.plain(c.kit.Scope, column, value)
	}
}

type content struct {
	hash.Hash
	*sources
	pictures []string
	anything bool // it reads something that is not digested by itself
}

func (c *content) add(parts ...string) { write(c, parts...) }

// slots adds what the item and its row put in the template's slots.
func (c *content) slots(run *press.Run, t *press.Thing) {
	for _, slot := range run.Item.Slots {
		typed, text := slot.Value.Text, t.Slot(slot.Key)
		c.add(slot.Key, typed)
		if slot.Value.Kind == source.List || slot.Value.Kind == source.Map {
			c.anything = true
		} else if strings.Contains(typed, "{{") {
			c.add(text)
			c.anything = c.anything || formatted().MatchString(typed) || slices.ContainsFunc(wordsIn(typed), c.isList)
		}
	}
	scope := run.Plan.RowScope(t.Row, "")
	for _, column := range t.Row.Columns() {
		value, _ := scope.Cell(t.Row.Row, column, t.Row.Pos)
		_, isRow := value.(*eval.Row)
		if name := data.Name(column); !c.plain(scope, name, value) {
			inSlot := !isRow && slices.ContainsFunc(run.Item.Slots, func(slot source.Entry) bool {
				return strings.Contains(strings.ToLower(slot.Value.Text), name)
			})
			c.anything = c.anything || inSlot || slices.Contains(t.SlotColumns(), name)
		}
	}
}

// isList reports whether a name is one of the kit's values with several parts.
func (s *sources) isList(name string) bool {
	if !s.kit.Scope.Has(name) {
		return false
	}
	value, _ := s.kit.Scope.Lookup(name, diag.Pos{})
	switch value.(type) {
	case eval.List, *eval.Map, eval.Content:
		return true
	}
	return false
}

// formatted finds what gives a slot more than its plain text shows.
var formatted = lazy.Regexp(`\b(markdown|include|table|icon|qr|field|boxes|lines|odds|draw|map)\(|\{\{\s*[\[{]`)

// plain adds a value, and reports whether it is one that prints in full.
func (c *content) plain(scope *eval.Scope, name string, value eval.Value) bool {
	switch value.(type) {
	case *eval.Cell, eval.Text, eval.Number, eval.Bool, eval.Nothing:
		text, _ := scope.Print(value, diag.Pos{})
		c.add(name, text)
		return true
	}
	return false
}

// names adds the values that the kit's templates mention.
func (c *content) names(scope *eval.Scope, t *press.Thing) {
	for _, name := range c.mentioned {
		if slices.Contains(reaching, name) {
			c.anything = true
		} else if scope.Has(name) {
			value, _ := scope.Lookup(name, t.Row.Pos)
			c.anything = !c.plain(scope, name, value) || c.anything
		}
	}
}

func (c *content) blocks(blocks []doc.Block) {
	for block := range doc.All(blocks) {
		switch b := block.(type) {
		case *doc.Paragraph:
			c.add("p", b.Style, fmt.Sprint(b.Align))
		case *doc.Heading:
			c.add("h", fmt.Sprint(b.Level))
		case *doc.List:
			c.add("list", fmt.Sprint(b.Ordered, b.Start, b.Tight))
			for _, item := range b.Items {
				c.add(fmt.Sprint(item.Task, item.Done, len(item.Blocks)))
			}
		case *doc.Definitions:
			c.add("definitions")
		case *doc.Quote:
			c.add("quote", fmt.Sprint(len(b.Blocks)))
		case *doc.Code:
			c.add("code", b.Text)
		case *doc.Rule:
			c.add("rule")
		case *doc.Break:
			c.add("break", fmt.Sprint(b.Column))
		case *doc.Picture:
			c.image(b.Image)
		case *doc.Box:
			c.add("box", b.Name, fmt.Sprint(len(b.Blocks)))
			c.anything = c.anything || slices.Contains(c.boxes, b.Name) // it sees the names where it stands
			for _, slot := range b.Slots {
				c.add(slot.Key)
			}
		case *doc.Table:
			for _, row := range slices.Concat(b.Head, b.Body) {
				c.add("row")
				for _, cell := range row.Cells {
					c.add(cell.Tint, fmt.Sprint(cell.Align, cell.ColSpan, cell.RowSpan, cell.Header, len(cell.Blocks)))
				}
			}
			c.add("table", fmt.Sprint(len(b.Head)))
		default:
			c.anything = true
		}
		for spans := range doc.Texts(block) {
			c.spans(spans)
		}
	}
}

func (c *content) spans(spans []doc.Span) {
	for _, span := range spans {
		c.add(span.Text, fmt.Sprint(span.Kind, span.Marks&^(doc.Verbatim|doc.Changed)))
		if span.Link != nil {
			c.add(span.Link.URL, span.Link.ID)
		}
		if inset := span.Inset; inset != nil {
			c.add(inset.Term...)
			c.image(inset.Image)
			if inset.Blank != nil {
				c.add(inset.Blank.Name, inset.Blank.Value, fmt.Sprint(inset.Blank.Lines, inset.Blank.Boxes, inset.Blank.Ticked))
			}
		}
	}
	c.add("end")
}

func (c *content) image(image *doc.Image) {
	if image == nil {
		return
	}
	c.add(image.Path, fmt.Sprint(image.Width, image.Percent))
	if image.Form != nil {
		c.add(image.Form.Source)
		c.anything = c.anything || image.Form.Source == ""
	}
}
