package kit

import (
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/setting"
	"kitpress/internal/source"
)

// readSettings reads kit.yaml, and reports whether its syntax is sound.
func (k *Kit) readSettings(overrides []source.Entry) bool {
	node, err := k.Root.YAML(File)
	k.problems.Add(err)
	if node == nil {
		return false
	}
	k.Title, k.Secrets = Readable(k.Name), &Secrets{kit: k}
	for _, entry := range k.entries(node, File) {
		switch entry.Key {
		case "values":
			k.values = slices.Clone(k.entries(entry.Value, entry.Key))
			if len(k.values) > MaxValues {
				k.problems.Add(diag.Errorf(k.values[MaxValues].Pos, "there are more values than the limit of %s", diag.Grouped(MaxValues)).
					Hintf("keep long lists as tables in the data folder"))
				k.values = k.values[:MaxValues]
			}
		case "tables":
			k.recipes = k.entries(entry.Value, entry.Key)
		case "packs":
			k.packs, err = entry.Value.AsList(entry.Key)
			k.problems.Add(err)
		case "secrets":
			k.Secrets.parse(k.entries(entry.Value, entry.Key))
		case "waive":
			k.readWaivers(entry)
		default:
			if !k.readSetting(entry, &k.Settings) {
				k.problems.Add(entry.Unknown(File, append(names(Keys), setting.Keys()...)))
			}
		}
	}
	for _, entry := range overrides {
		k.override(entry)
	}
	return true
}

// readSetting takes a title, the credits or a setting, and reports whether it is one.
func (k *Kit) readSetting(entry source.Entry, into *[]setting.Entry) bool {
	switch {
	case entry.Key == "title":
		k.Title = k.text(entry)
	case entry.Key == "credits":
		k.Credits = k.text(entry)
	case setting.Exists(entry.Key):
		given := setting.Entry{Key: entry.Key, Text: k.text(entry), Pos: entry.Value.Pos.Or(entry.Pos)}
		k.problems.Add(given.Check())
		*into = append(*into, given)
	default:
		return false
	}
	return true
}

func (k *Kit) override(entry source.Entry) {
	known := append(setting.Keys(), "title", "credits")
	for i, value := range k.values {
		if data.Name(value.Key) == data.Name(entry.Key) {
			k.values[i].Value = entry.Value
			return
		}
		known = append(known, value.Key)
	}
	if !k.readSetting(entry, &k.Overrides) {
		k.problems.Add(diag.Errorf(entry.Pos, "there is no setting or value %q", entry.Key).Suggest(entry.Key, known))
	}
}

func (k *Kit) readWaivers(under source.Entry) {
	for _, entry := range k.entries(under.Value, under.Key) {
		if strings.TrimSpace(k.text(entry)) == "" {
			k.problems.Add(diag.Errorf(entry.Pos, "a waiver needs a reason").Hintf("write %s: and why it is meant", entry.Key))
		}
		k.waivers = append(k.waivers, entry.Key)
	}
}

// parseOverrides reads each --set as if it were a line of YAML.
func parseOverrides(typed []string, problems *diag.List) []source.Entry {
	var entries []source.Entry
	for _, pair := range typed {
		at := diag.Named("--set " + pair)
		key, value, found := strings.Cut(pair, "=")
		if !found {
			problems.Add(diag.Errorf(at, "this has no value").Hintf("write a key, = and a value, as in --set paper=letter"))
			continue
		}
		entries = append(entries, source.Entry{Pos: at, Key: strings.TrimSpace(key),
			Value: &source.Node{Pos: at, Kind: source.Scalar, Text: strings.TrimSpace(value)}})
	}
	return entries
}

func (k *Kit) entries(node *source.Node, what string) []source.Entry {
	entries, err := node.AsMap(what)
	k.problems.Add(err)
	return entries
}

func (k *Kit) text(entry source.Entry) string {
	text, err := entry.Value.AsText(entry.Key)
	k.problems.Add(err)
	return text
}
