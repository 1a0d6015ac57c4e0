package expand

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"kitpress/internal/art"
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/markdown"
	"kitpress/internal/source"
	"kitpress/layout/doc"
)

// A target is a heading or an anchor.
type target struct {
	file    *diag.File
	id      *string      // in the finished tree
	heading *doc.Heading // nil for an anchor
}

// A reference is a link whose spans are completed once all targets are known.
type reference struct {
	address string
	spans   []doc.Span
}

var scheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]+:`)

// needsResolving is false for a finished link, and for the only addresses that
// a PDF file is allowed to open.
func needsResolving(link *doc.Link) bool {
	if link == nil || link.URL == "" {
		return false
	}
	kind, _, found := strings.Cut(link.URL, ":")
	switch strings.ToLower(kind) {
	case "https", "http", "mailto", "tel", "ftp":
		return !found
	}
	return true
}

// addLink notes the link that starts spans, which the finisher owns.
func (f *finisher) addLink(spans []doc.Span) {
	typed, link, length := spans[0].Link, new(doc.Link), 0
	for ; length < len(spans) && spans[length].Link == typed; length++ {
		spans[length].Link = link
	}
	f.links = append(f.links, reference{typed.URL, spans[:length]})
}

// looseKey makes a heading and the names that tools derive from it alike:
// "Name & Background", name--background and name_background.
func looseKey(name string) string {
	key := strings.Map(func(r rune) rune {
		if isWord(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	return cmp.Or(key, strings.TrimSpace(name))
}

// A directory holds the targets of one document.
type directory struct {
	byKey  map[place]*target // the nil file stands for the whole document
	starts map[*diag.File]*target
	files  fileIndex
	byName map[string]*diag.File
	titles []string // for suggestions
}

type place struct {
	file *diag.File
	key  string
}

func (f *finisher) directory() *directory {
	d := &directory{byKey: map[place]*target{}, starts: map[*diag.File]*target{}, byName: map[string]*diag.File{}}
	enter := func(at place, t *target) {
		if d.byKey[at] == nil {
			d.byKey[at] = t
		}
	}
	// Names that were given come before those taken from headings, and those
	// before the numbered ones of repeated headings.
	for i := range f.targets {
		if t := &f.targets[i]; *t.id != "" {
			enter(place{t.file, looseKey(*t.id)}, t)
			enter(place{nil, looseKey(*t.id)}, t)
		}
	}
	type repeated struct {
		place
		*target
	}
	var later []repeated
	counts := map[place]int{}
	for i := range f.targets {
		t := &f.targets[i]
		*t.id = strconv.Itoa(i + 1)
		if t.heading == nil {
			continue
		}
		title := doc.Plain(t.heading.Spans)
		d.titles = append(d.titles, title)
		for _, at := range [...]place{{t.file, looseKey(title)}, {nil, looseKey(title)}} {
			enter(at, t)
			if counts[at] > 0 {
				later = append(later, repeated{place{at.file, at.key + strconv.Itoa(counts[at])}, t})
			}
			counts[at]++
		}
		// pandoc and kramdown leave out a heading's number.
		later = append(later, repeated{place{t.file, strings.TrimLeft(looseKey(title), "0123456789")}, t})
		if name := f.name(t.file); d.starts[t.file] == nil && name != "" {
			d.starts[t.file], d.byName[name] = t, t.file
			d.files.add(name, frontNames(t.file)...)
		}
	}
	for _, entry := range later {
		enter(entry.place, entry.target)
	}
	return d
}

func (f *finisher) resolveLinks() {
	d := f.directory()
	for _, ref := range f.links {
		link, problem := f.resolve(d, ref.address, ref.spans[0].Pos)
		f.Problems.Add(problem)
		*ref.spans[0].Link = link
		if link != (doc.Link{}) {
			continue
		}
		for i := range ref.spans {
			ref.spans[i].Link = nil
			if problem != nil {
				ref.spans[i].Marks |= doc.Underlined
			}
		}
	}
}

// resolve returns an empty link for what exists, but not in this document.
func (f *finisher) resolve(d *directory, address string, at diag.Pos) (doc.Link, error) {
	page, fragment := splitAddress(address)
	kind := scheme.FindString(address)
	wiki := kind == markdown.WikiScheme || kind == markdown.EmbedScheme
	switch {
	case wiki:
		address = address[len(kind):]
		page, fragment, _ = strings.Cut(address, "#")
		fragment = fragment[strings.LastIndexByte(fragment, '#')+1:]
	case strings.HasPrefix(address, "//") || strings.HasPrefix(address, "www."):
		return doc.Link{URL: "https://" + strings.TrimPrefix(address, "//")}, nil
	case kind != "" || art.IsPicture(page): // for a program or a screen
		return doc.Link{}, nil
	}
	file := at.File
	if page != "" {
		file = d.byName[d.files.find(f.folder(at), page)]
	}
	var found *target
	switch key := looseKey(fragment); {
	case file == nil && page != "":
		if wiki && fragment == "" { // [[Combat]] may mean a heading
			found = d.byKey[place{nil, looseKey(page)}]
		}
	case fragment == "":
		found = d.starts[file]
	case page == "":
		found = cmp.Or(d.byKey[place{file, key}], d.byKey[place{nil, key}])
	default:
		found = d.byKey[place{file, key}]
	}
	if found != nil {
		return doc.Link{ID: *found.id}, nil
	}
	if file == nil && page != "" {
		return doc.Link{}, f.checkElsewhere(page, fragment, wiki, at)
	}
	if fragment == "" || fragment == "top" {
		return doc.Link{}, nil
	}
	return doc.Link{}, noHeading(fragment, d.titles, at)
}

func noHeading(fragment string, titles []string, at diag.Pos) error {
	problem := diag.Flawf(at, "dead-link", "this link leads nowhere: there is no heading %q", fragment).
		Hintf("name a heading as it is written, with - for each space")
	// Comparing each dead link with each heading of a large book would take longer than setting it.
	const mostCompared = 300
	if len(titles) <= mostCompared {
		if nearest := diag.Nearest(strings.ReplaceAll(fragment, "-", " "), titles); nearest != "" {
			problem.Hintf("did you mean #%s?",
				strings.ToLower(strings.Join(strings.FieldsFunc(nearest, func(r rune) bool { return !isWord(r) }), "-")))
		}
	}
	return problem
}

// checkElsewhere checks a link to a file that is not in this document, such as another item.
func (f *finisher) checkElsewhere(page, fragment string, wiki bool, at diag.Pos) error {
	name := f.findPage(page, wiki, at)
	if name == "" {
		return diag.Flawf(at, "dead-link", "this link leads nowhere: there is no file %s", page).
			Hintf("mend the path, or start a web address with https://")
	}
	if fragment == "" || !kit.IsMarkdown(name) {
		return nil
	}
	file, err := f.Root.Text(name)
	if err != nil || strings.Contains(file.Text, "{{") { // its headings may be computed
		return nil
	}
	if !strings.Contains(f.looseTexts.Get(file, func() string { return looseKey(file.Text) }), strings.TrimRight(looseKey(fragment), "0123456789")) {
		return noHeading(fragment, nil, at)
	}
	return nil
}

func (f *finisher) findPage(page string, wiki bool, at diag.Pos) string {
	if wiki {
		return f.vault().find(f.folder(at), page)
	}
	for _, folder := range [...]string{f.folder(at), "."} {
		for _, typed := range [...]string{page, strings.TrimSuffix(strings.TrimSuffix(page, "/"), ".html") + ".md"} {
			if name, err := source.Clean(folder, typed, at); err == nil && f.Root.Exists(name) {
				return name
			}
		}
	}
	return ""
}
