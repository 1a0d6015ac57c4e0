package text

import (
	"encoding/binary"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"kitpress/fonts"
)

// An origin is where a font was found.
type origin uint8

const (
	fromKit origin = iota
	fromBundle
	fromSystem
)

// An entry describes one font in a file, which is parsed only when it is used.
type entry struct {
	origin origin
	files  fs.FS
	path   string
	folder string // of a system font, for whoever wants to copy it
	index  int    // in a collection

	family         string
	familyKeys     []string // the typographic family, and the one that older programs show
	postScriptName string
	lightest       int // the same as heaviest, unless the font is variable
	heaviest       int
	italic         bool
	italicAxis     font.Variation // what makes a variable font italic, if anything does
	unusualWidth   bool           // condensed or expanded
	restricted     bool           // its maker forbids embedding a subset

	parsed   func() (*font.Font, error)
	coverage func() (font.Cmap, error) // far cheaper than parsing it all
}

// A catalog is the fonts of one origin.
type catalog struct {
	entries    []*entry
	unreadable []unreadableFile
}

type unreadableFile struct {
	path string
	err  error
}

func bundledCatalog() *catalog {
	var c catalog
	for _, f := range fonts.Faces() {
		c.add(&entry{
			origin: fromBundle, files: fonts.Files(), path: f.File,
			family: f.Family, familyKeys: []string{nameKey(f.Family)}, postScriptName: fileStem(f.File),
			lightest: f.Weight, heaviest: f.Weight, italic: f.Italic,
		})
	}
	return &c
}

func (c *catalog) add(e *entry) {
	e.parsed = sync.OnceValues(e.parse)
	e.coverage = sync.OnceValues(e.readCoverage)
	c.entries = append(c.entries, e)
}

// scan adds the font files in a folder and its sub-folders.
func (c *catalog) scan(files fs.FS, from origin) {
	fs.WalkDir(files, ".", func(name string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() || strings.HasPrefix(file.Name(), ".") {
			return nil
		}
		switch strings.ToLower(path.Ext(name)) {
		case ".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2":
			err = readFontFile(files, name, func(loaders []*ot.Loader) error {
				for i, loader := range loaders {
					e := &entry{origin: from, files: files, path: name, index: i}
					e.describe(loader)
					c.add(e)
				}
				return nil
			})
		}
		if err != nil {
			c.unreadable = append(c.unreadable, unreadableFile{name, err})
		}
		return nil
	})
}

// family returns the fonts of the family with a key.
func (c *catalog) family(key string) []*entry {
	var members []*entry
	for _, e := range c.entries {
		if slices.Contains(e.familyKeys, key) {
			members = append(members, e)
		}
	}
	return members
}

// single returns the font that a file name or a PostScript name means, or nil.
func (c *catalog) single(name string) *entry {
	for _, e := range c.entries {
		if namesFile(name, e.path) || nameKey(name) == nameKey(e.postScriptName) {
			return e
		}
	}
	return nil
}

func namesFile(name, file string) bool {
	key := nameKey(path.Base(strings.ReplaceAll(name, `\`, "/")))
	return key == nameKey(path.Base(file)) || key == nameKey(fileStem(file))
}

func fileStem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// nameKey returns a font's name without the differences that people overlook.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' || r == '_' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// Entries of the name table, and bits of the OS/2 table's fsType.
const (
	familyName, postScriptName, typographicFamilyName = 1, 6, 16

	usageBits, restrictedUsage = 0x000e, 0x0002
	noSubsets, bitmapsOnly     = 0x0100, 0x0200
)

func (e *entry) describe(loader *ot.Loader) {
	description, _ := font.Describe(loader, nil)
	description.Aspect.SetDefaults()
	names, _, _ := tables.ParseName(rawTable(loader, "name"))
	for _, name := range []string{fileStem(e.path), names.Name(familyName), description.Family, names.Name(typographicFamilyName)} {
		if name != "" {
			e.family = name
		}
	}
	e.familyKeys = []string{nameKey(e.family)}
	for _, name := range []string{description.Family, names.Name(familyName)} {
		if name != "" {
			e.familyKeys = append(e.familyKeys, nameKey(name))
		}
	}
	if e.postScriptName = names.Name(postScriptName); e.postScriptName == "" {
		e.postScriptName = fileStem(e.path)
	}
	e.lightest, e.heaviest = int(description.Aspect.Weight), int(description.Aspect.Weight)
	e.italic = description.Aspect.Style == font.StyleItalic
	e.unusualWidth = description.Aspect.Stretch != font.StretchNormal
	if os2 := rawTable(loader, "OS/2"); len(os2) >= 10 {
		flags := binary.BigEndian.Uint16(os2[8:])
		e.restricted = flags&usageBits == restrictedUsage || flags&(noSubsets|bitmapsOnly) != 0
	}
	variations, _, _ := tables.ParseFvar(rawTable(loader, "fvar"))
	for _, axis := range variations.Axis {
		switch axis.Tag.String() {
		case "wght":
			e.lightest, e.heaviest = int(axis.Minimum), int(axis.Maximum)
		case "ital":
			e.italicAxis = font.Variation{Tag: axis.Tag, Value: axis.Maximum}
		case "slnt":
			if e.italicAxis.Tag == 0 && axis.Minimum < 0 {
				e.italicAxis = font.Variation{Tag: axis.Tag, Value: max(axis.Minimum, -12)}
			}
		}
	}
}

// rawTable returns nil for a table that the font lacks.
func rawTable(loader *ot.Loader, tag string) []byte {
	table, _ := loader.RawTable(ot.MustNewTag(tag))
	return table
}
