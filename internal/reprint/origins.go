package reprint

import (
	"slices"
	"strings"

	"path"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/press"
	"kitpress/layout/doc"
)

// computed is the origin of words that an expression made, from who knows what.
const computed = "(computed)"

// origins names where words come from: "roles.target/ann" for a cell, or a file's path.
type origins struct {
	press   *press.Press
	cells   map[diag.Pos]string
	secrets map[string][]*eval.Secret // of each cell
	columns map[string][]*eval.Secret // of all the cells in each column
	rules   string                    // a digest of who may read what
}

func newOrigins(p *press.Press) *origins {
	o := &origins{press: p, cells: map[diag.Pos]string{}, secrets: map[string][]*eval.Secret{}, columns: map[string][]*eval.Secret{}}
	var rules []string
	note := func(secret *eval.Secret) {
		rule := secret.Name
		if secret.Rule != nil {
			rule += " " + secret.Rule.Source
		}
		if !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	for _, table := range p.Kit.Tables() {
		for _, header := range table.Columns() {
			column := data.Name(table.Name) + "." + data.Name(header)
			o.columns[column] = nil
			for _, row := range table.AllRows() {
				name := column + "/" + row.Key()
				secrets := slices.Concat(row.Secrets(header), row.Existence())
				o.secrets[name] = append(o.secrets[name], secrets...)
				o.columns[column] = append(o.columns[column], secrets...)
				for _, secret := range secrets {
					note(secret)
				}
				value, _ := p.Kit.Scope.Cell(row, header, row.Pos)
				// A cell that a later table copies keeps the name that it has in its file.
				if cell, ok := value.(*eval.Cell); ok && cell.File != nil && o.cells[cell.Pos] == "" {
					o.cells[cell.Pos] = name
				}
			}
		}
	}
	for _, file := range p.Kit.Secrets.Files {
		note(file.Secret)
	}
	slices.Sort(rules)
	if rules != nil {
		o.rules = digest(rules...)
	}
	return o
}

func (o *origins) of(texts [][]doc.Span) (names []string) {
	for _, spans := range texts {
		for _, span := range spans {
			name, isCell := o.cells[span.Pos]
			switch {
			case isCell:
			case span.Pos.File == nil || span.Marks&doc.Verbatim != 0 && !strings.HasSuffix(span.Pos.File.Name, "kit.yaml"):
				name = computed
			default:
				name = o.file(span.Pos)
			}
			if strings.Contains(name, "/") || name == computed { // an item's own file, at the top, is known without saying
				if !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

func (o *origins) file(at diag.Pos) string {
	name, ok := o.press.Kit.Root.Name(at.File)
	if !ok || data.Readable(name) && path.Dir(name) != "." {
		return computed // a cell of a row that its table leaves out
	}
	return name
}

// guards returns the secrets that now lie on an origin, and false if nothing of that name is left.
func (o *origins) guards(name string) ([]*eval.Secret, bool) {
	if secrets, ok := o.secrets[name]; ok {
		return secrets, true
	}
	column, _, _ := strings.Cut(name, "/")
	if secrets, ok := o.columns[column]; ok {
		return secrets, true
	}
	if secret := o.press.Kit.Secrets.OfFile(name); secret != nil {
		return []*eval.Secret{secret}, true
	}
	return nil, name != computed && o.press.Kit.Root.Exists(name)
}
