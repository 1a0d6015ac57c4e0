package paperwork

import (
	"cmp"
	"fmt"
	"maps"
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

// theirOwn stands for the holder's own row, whose key a row of another table may share.
const theirOwn = "\x00"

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
	return o.File("who-knows-what", Facts{{"rules", rules}, {"knowers", knowers}, {"reveals", reveals}, {"dealt", o.dealt()}})
}

// dealt returns the public items that a secret shares out, which tell it to whoever sees who has them.
func (o *Office) dealt() (list eval.List) {
	for _, run := range o.runs {
		var names []string
		for _, secret := range run.Plan.Dealing.Secrets() {
			if !slices.Contains(names, secret.Name) && !o.Kit.Secrets.IsPublic(secret) {
				names = append(names, secret.Name)
			}
		}
		if names != nil && len(run.Things) > 0 && run.Things[0].Readers == kit.Public {
			list = append(list, Record(Text("item", kit.Readable(run.Item.Name)), Text("secrets", strings.Join(names, ", "))))
		}
	}
	return list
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

// knownTo returns, for each item in a pack, the secrets in it, gathered by whose they are.
func (o *Office) knownTo(holder *pack.Holder) (known eval.List) {
	for _, h := range o.held[holder] {
		rows, own := map[string][]string{}, map[string]bool{}
		for _, thing := range press.ThingsOf(h.copies) {
			for _, secret := range thing.Reads.Secrets() {
				switch {
				case o.Kit.Secrets.IsPublic(secret):
				case secret.Row == nil:
					rows[secret.Name] = append(rows[secret.Name], "")
				case secret.Row.From(holder.Row):
					rows[secret.Name] = append(rows[secret.Name], holder.Key)
					own[secret.Name] = true
				default:
					rows[secret.Name] = append(rows[secret.Name], secret.Row.Key())
				}
			}
		}
		secrets := map[string][]string{}
		for _, name := range slices.Sorted(maps.Keys(rows)) {
			if table, _, isColumn := strings.Cut(name, "."); isColumn && rows[table] != nil {
				continue // the table stands for its columns
			}
			keys := slices.Compact(slices.Sorted(slices.Values(rows[name])))
			whose := strings.Join(keys[:min(len(keys), namesShown)], ", ")
			if len(keys) > namesShown {
				whose += fmt.Sprintf(" + %d", len(keys)-namesShown)
			}
			if own[name] && whose == holder.Key {
				whose = theirOwn
			}
			secrets[whose] = append(secrets[whose], name)
		}
		for _, whose := range slices.Sorted(maps.Keys(secrets)) {
			known = append(known, Record(Text("item", kit.Readable(h.run.Item.Name)), Text("secrets", strings.Join(secrets[whose], ", ")),
				Text("rows", strings.Replace(whose, theirOwn, holder.Key, 1)), Flag("own", whose == theirOwn), Flag("first", len(known) == 0)))
		}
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
		list = append(list, Record(Text("file", at.file), Number("line", int(at.line)),
			Text("reason", at.reason), Text("secrets", strings.Join(secrets[at], ", "))))
	}
	return list
}

// relative names a file from the kit's folder, so that the report is the same wherever it is built.
func (o *Office) relative(at diag.Pos) string {
	if at.File == nil {
		return ""
	}
	if name, ok := o.Kit.Root.Name(at.File); ok {
		return name
	}
	return at.File.Name
}
