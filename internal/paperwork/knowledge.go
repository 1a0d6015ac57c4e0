package paperwork

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/pack"
	"kitpress/internal/press"
)

// namesShown is how many rows or holders a cell of the report names.
const namesShown = 12

// A telling is one secret in one item.
type telling struct{ secret, item string }

// WhoKnowsWhat returns, for Control, the secrets that each holder is handed and
// every reveal. It returns nil if the kit has none.
func (o *Office) WhoKnowsWhat() *press.File {
	rules, reveals := o.rules(), o.reveals()
	if len(rules)+len(reveals) == 0 {
		return nil
	}
	var knowers eval.List
	for _, holder := range o.Packs.Holders {
		if known := o.knownTo(holder); len(known) > 0 {
			knowers = append(knowers, Record(Text("name", holder.Name), Fact{"secrets", known}))
		}
	}
	return o.File("who-knows-what", Facts{{"rules", rules}, {"knowers", knowers}, {"reveals", reveals}})
}

func (o *Office) rules() (rules eval.List) {
	seen := map[string]bool{}
	add := func(secret *eval.Secret) {
		if !seen[secret.Name] {
			seen[secret.Name] = true
			rule := string(kit.Control)
			if secret.Rule != nil {
				rule = secret.Rule.Source
			}
			rules = append(rules, Record(Text("secret", secret.Name), Text("readers", rule)))
		}
	}
	for _, cell := range o.Kit.Secrets.Cells {
		add(cell.Secret)
	}
	for _, file := range o.Kit.Secrets.Files {
		add(file.Secret)
	}
	return rules
}

func (o *Office) knownTo(holder *pack.Holder) (known eval.List) {
	rows := map[telling][]string{}
	own := map[telling]bool{}
	for _, h := range o.held[holder] {
		for _, thing := range press.ThingsOf(h.copies) {
			for _, secret := range thing.Reads.Secrets() {
				t := telling{secret.Name, h.run.Item.Name}
				switch {
				case o.Kit.Secrets.IsPublic(secret):
				case secret.Row == nil:
					rows[t] = rows[t][:]
				case secret.Row.From(holder.Row):
					rows[t], own[t] = rows[t][:], true
				default:
					rows[t] = append(rows[t], secret.Row.Key())
				}
			}
		}
	}
	for _, t := range slices.SortedFunc(maps.Keys(rows), func(a, b telling) int { return cmp.Or(cmp.Compare(a.secret, b.secret), cmp.Compare(a.item, b.item)) }) {
		others := slices.Compact(slices.Sorted(slices.Values(rows[t])))
		shown := min(len(others), namesShown)
		known = append(known, Record(Text("secret", t.secret), Text("item", kit.Readable(t.item)), Fact{"own", eval.Bool(own[t])},
			Text("rows", strings.Join(others[:shown], ", ")), Number("more", len(others)-shown)))
	}
	return known
}

// reveals returns each once, in the order of their places.
func (o *Office) reveals() (list eval.List) {
	type place struct {
		file   string
		line   int32
		reason string
	}
	secrets := map[place][]string{}
	note := func(reveals []eval.Reveal) {
		for _, reveal := range reveals {
			at := place{o.relative(reveal.Pos), reveal.Pos.Line, reveal.Reason}
			names := secrets[at]
			for _, secret := range reveal.Secrets {
				if !slices.Contains(names, secret.Name) {
					names = append(names, secret.Name)
				}
			}
			secrets[at] = names
		}
	}
	note(o.Kit.Secrets.Reveals)
	for _, run := range o.runs {
		note(run.Plan.Reveals)
		for _, thing := range run.Things {
			note(thing.Reads.Reveals)
		}
	}
	for _, at := range slices.SortedFunc(maps.Keys(secrets), func(a, b place) int {
		return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line), cmp.Compare(a.reason, b.reason))
	}) {
		slices.Sort(secrets[at])
		list = append(list, Record(Text("file", at.file), Number("line", int(at.line)), Text("reason", at.reason), Text("secrets", strings.Join(secrets[at], ", "))))
	}
	return list
}

// relative names a file from the kit's folder, so that the report is the same wherever it is built.
func (o *Office) relative(at diag.Pos) string {
	if at.File == nil {
		return ""
	}
	if name, err := filepath.Rel(o.Kit.Root.Display("."), at.File.Name); err == nil {
		return filepath.ToSlash(name)
	}
	return at.File.Name
}
