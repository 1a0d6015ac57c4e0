package kit

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/markdown"
	"kitpress/internal/source"
)

// chapters returns those of a folder's files that make its book, in their order.
func (k *Kit) chapters(dir string, files []string) []string {
	fronts := map[string]*source.Node{}
	for _, name := range files {
		if file, err := k.Root.Text(name); err == nil { // else it is reported when its text is read
			fronts[name] = markdown.Matter(file)
		}
	}
	// With front matter, a README is a site's home page. Without, it is about the folder.
	readme := slices.IndexFunc(files, func(name string) bool {
		return path.Dir(name) == dir && strings.EqualFold(source.Stem(name), "readme") && fronts[name] == nil
	})
	if readme >= 0 && len(files) > 1 {
		k.problems.Add(diag.Notef(k.Root.Place(files[readme]), "a README is left out of the book").
			Hintf("to print it, give it another name"))
		files = slices.Delete(files, readme, readme+1)
	}
	return inSiteOrder(dir, files, fronts)
}

// inSiteOrder sorts files as a web site's menu has them: in each folder those
// with a number in their front matter first, and then the rest by name.
func inSiteOrder(dir string, files []string, fronts map[string]*source.Node) []string {
	keys := []string{"nav_order", "sidebar_position", "order"}
	if slices.ContainsFunc(files, func(name string) bool { return source.Stem(name) == "_index" }) {
		keys = append(keys, "weight") // in all but Hugo's sites, it may be what a sword weighs
	}
	places, numbers := menuPlaces(files, fronts), map[string]float64{}
	for _, name := range files {
		for _, key := range keys {
			text, _ := fronts[name].Get(key).AsText(key)
			if number, err := strconv.ParseFloat(text, 64); err == nil {
				numbers[places[name]] = number
				break
			}
		}
	}
	if len(numbers) == 0 {
		return files
	}
	type step struct {
		number float64
		name   string
	}
	routes := map[string][]step{}
	for _, name := range files {
		for place := places[name]; place != dir && place != "."; place = path.Dir(place) {
			number, given := numbers[place]
			if !given {
				number = math.Inf(1)
			}
			routes[name] = append(routes[name], step{number, path.Base(place)})
		}
		slices.Reverse(routes[name])
	}
	slices.SortStableFunc(files, func(a, b string) int {
		return slices.CompareFunc(routes[a], routes[b], func(a, b step) int {
			return cmp.Or(cmp.Compare(a.number, b.number), source.Compare(a.name, b.name))
		})
	})
	return files
}

// menuDepth is more than a site's menu has, and ends a circle of parents.
const menuDepth = 8

// menuPlaces returns each file's path in a site's menu. An index stands for its
// folder, and a page stands under the one beside it whose title is its parent.
func menuPlaces(files []string, fronts map[string]*source.Node) map[string]string {
	type title struct{ folder, text string }
	titleIn := func(name, key string) title {
		text, _ := fronts[name].Get(key).AsText(key)
		return title{path.Dir(name), text}
	}
	titled := map[title]string{}
	for _, name := range files {
		if own := titleIn(name, "title"); own.text != "" {
			titled[own] = name
		}
	}
	var place func(name string, depth int) string
	place = func(name string, depth int) string {
		stem := source.Stem(name)
		if slices.Contains([]string{"index", "_index", "readme"}, strings.ToLower(stem)) {
			return path.Dir(name)
		} else if parent := titled[titleIn(name, "parent")]; parent != "" && parent != name && depth < menuDepth {
			return path.Join(place(parent, depth+1), stem)
		}
		return path.Join(path.Dir(name), stem)
	}
	places := map[string]string{}
	for _, name := range files {
		places[name] = place(name, 0)
	}
	return places
}
