package art

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kitpress/fonts/icons"
	"kitpress/internal/art/svg"
	"kitpress/internal/diag"
	"kitpress/internal/source"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// iconSource starts the Source of a built-in icon.
const iconSource = "icon:"

// iconName makes "Crossed Swords" and "crossed_swords" mean crossed-swords.
func iconName(typed string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(typed, "_", " ")), "-"))
}

func (l *Library) listOwnIcons() map[string]string {
	files, _ := l.root.Walk(Folder, nil) // what cannot be listed is reported as an unknown icon
	own := map[string]string{}
	for _, file := range files {
		name := iconName(source.Stem(file))
		if other, taken := own[name]; IsPicture(file) && (!taken || strings.Count(file, "/") < strings.Count(other, "/")) {
			own[name] = file
		}
	}
	return own
}

// HasIcon reports whether there is an icon of this name.
func (l *Library) HasIcon(name string) bool {
	name = iconName(name)
	if l.ownIcons()[name] != "" {
		return true
	}
	_, found := icons.Find(name)
	return found
}

// Icon returns the picture of this name in the images folder, or else the
// built-in icon, which is square and drawn in style.Tint. It also takes the
// path of a picture file. An unknown name is a flaw.
func (l *Library) Icon(typed string, at diag.Pos) (*canvas.Form, error) {
	if IsPicture(typed) {
		return l.image(".", typed, style.Tint, at)
	}
	name := iconName(typed)
	if file := l.ownIcons()[name]; file != "" {
		return l.file(file, style.Tint, at)
	}
	form, err := l.forms.Try(iconSource+name, func() (*canvas.Form, error) { return builtIn(name) })
	if form == nil && err == nil {
		return nil, l.unknownIcon(typed, at)
	}
	return form, err
}

// builtIn returns nil if there is no icon of this name.
func builtIn(name string) (*canvas.Form, error) {
	icon, found := icons.Find(name)
	if !found {
		return nil, nil
	}
	data, err := icon.PathData()
	if err != nil {
		return nil, err
	}
	outline, err := svg.ParsePath(data)
	return &canvas.Form{
		Size:   style.Size{W: icons.Side * style.Pt, H: icons.Side * style.Pt},
		Items:  canvas.List{&canvas.Shape{Path: outline, Fill: style.Tint}},
		Source: iconSource + name,
	}, err
}

func (l *Library) unknownIcon(typed string, at diag.Pos) error {
	problem := diag.Flawf(at, "missing-icon", "there is no icon %q", typed)
	if similar := SearchIcons(typed); len(similar) > 0 {
		return problem.Hintf("try %s; `kitpress icons %s` lists all that match", strings.Join(similar[:min(3, len(similar))], ", "), iconName(typed))
	}
	if nearest := diag.Nearest(iconName(typed), slices.AppendSeq(icons.Names(), maps.Keys(l.ownIcons()))); nearest != "" {
		return problem.Hintf("did you mean %q?", nearest)
	}
	return problem.Hintf("search with `kitpress icons WORD`, or put a picture of this name in %s/", Folder)
}

// SearchIcons returns the built-in icons whose names hold all the words of a
// query: the exact name first, then those with the words whole.
func SearchIcons(query string) []string {
	query = iconName(query)
	words := strings.Split(query, "-")
	names := slices.DeleteFunc(icons.Names(), func(name string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name, word) })
	})
	distance := func(name string) int {
		if name == query {
			return -1
		}
		parts, broken := strings.Split(name, "-"), 0
		for _, word := range words {
			if !slices.Contains(parts, word) && !slices.Contains(parts, word+"s") {
				broken++
			}
		}
		return broken
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	return names
}

// NoMatch returns the error for a search that found no icon.
func NoMatch(query string) error {
	problem := diag.Errorf(diag.Pos{}, "no icon has %q in its name", query)
	words := strings.FieldsFunc(strings.Join(icons.Names(), "-"), func(r rune) bool { return r == '-' })
	if nearest := diag.Nearest(iconName(query), words); nearest != "" {
		return problem.Hintf("did you mean %q?", nearest)
	}
	return problem.Hintf("try one short English word, such as sword or potion")
}
