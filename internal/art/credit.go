package art

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kitpress/fonts/icons"
	"kitpress/layout/canvas"
)

// IconsIn returns the sorted names of the built-in icons that pages draw.
func IconsIn(pages ...*canvas.Page) []string {
	lists := make([]canvas.List, len(pages))
	for i, page := range pages {
		lists[i] = page.Items
	}
	var names []string
	for form := range canvas.Forms(lists...) {
		if name, ok := strings.CutPrefix(form.Source, iconSource); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Credit returns the sentence that the licence of these built-in icons asks
// for, or "" if there are none.
func Credit(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return "Icons by " + Artists(names...) + ", from game-icons.net, recoloured, under CC BY 3.0 (creativecommons.org/licenses/by/3.0)."
}

// Artists names those who drew some built-in icons.
func Artists(names ...string) string {
	authors := map[string]bool{}
	for _, name := range names {
		icon, _ := icons.Find(name)
		for _, author := range icon.Authors {
			authors[authorName(author)] = true
		}
	}
	all := slices.Sorted(maps.Keys(authors))
	if len(all) == 0 {
		return ""
	}
	by := all[len(all)-1]
	if len(all) > 1 {
		by = strings.Join(all[:len(all)-1], ", ") + " and " + by
	}
	return by
}

// authorName makes "caro-asercion" read "Caro Asercion".
func authorName(author string) string {
	words := strings.Split(author, "-")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	// These two are collections on the site, not people.
	collections := map[string]string{"badges": "various artists", "various-artists": "various artists"}
	return cmp.Or(collections[author], strings.Join(words, " "))
}
