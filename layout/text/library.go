package text

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"kitpress/internal/diag"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// A Library finds fonts and remembers shaped words. It is safe for concurrent use.
type Library struct {
	kit, bundled, system func() *catalog

	faces       parallel.Memo[instance, loadedFace]
	hands       parallel.Memo[handKey, *hand]
	systemFonts parallel.Memo[systemQuery, []*entry]
	checked     sync.Map // what CheckFamily has said of each family
	kitProblems func() error
}

type loadedFace struct {
	*face
	err error
}

// defaultFamily stands in for a family that is not named, or cannot be used.
const defaultFamily = "Alegreya"

// NewLibrary returns a library of the font files anywhere in kitFonts, which may
// be nil or not exist, the bundled fonts and the system's. It reads nothing yet.
func NewLibrary(kitFonts fs.FS) *Library {
	l := &Library{bundled: sync.OnceValue(bundledCatalog), system: sync.OnceValue(systemCatalog)}
	l.kit = sync.OnceValue(func() *catalog {
		var c catalog
		if kitFonts != nil {
			c.scan(kitFonts, fromKit)
		}
		return &c
	})
	l.kitProblems = sync.OnceValue(func() error {
		var all []error
		for _, file := range l.kit().unreadable {
			if file.err != errWOFF2 { // which often lie beside the same font as TTF
				all = append(all, unusableFont(file.path, file.err))
			}
		}
		return errors.Join(all...)
	})
	return l
}

// CheckFamily returns a problem at pos if a family cannot be found or used.
// Prepare reports the same, without a place, of families that were not checked.
func (l *Library) CheckFamily(family string, pos diag.Pos) error {
	chosen, problem := l.find(family, 400, false)
	if problem == nil && chosen.origin != fromBundle {
		_, problem = l.load(chosen)
	}
	if problem == nil {
		return nil
	}
	l.checked.Store(family, problem.Message)
	problem.Pos = pos
	return problem
}

// Metrics returns the heights of a style's letters, for optical centring.
func (l *Library) Metrics(s *style.Text) Metrics {
	f := l.hand(s, "", false).face
	return Metrics{CapHeight: f.scaled(f.info.CapHeight, s.Size), Descent: f.scaled(-f.info.Descent, s.Size)}
}

// find returns the font nearest to a weight and slant in a family, which may also
// be named by one of its files.
func (l *Library) find(family string, weight int, italic bool) (instance, *diag.Problem) {
	family = cmp.Or(family, defaultFamily)
	for _, from := range []func() *catalog{l.kit, l.bundled, l.system} {
		c := from()
		members := c.family(nameKey(family))
		if len(members) == 0 {
			named := c.single(family)
			if named == nil {
				continue
			}
			// The file is meant for plain text, and its family for emphasis.
			members = append([]*entry{named}, c.family(named.familyKeys[0])...)
			italic = italic || named.italic
			if weight < 600 {
				weight = min(weight, named.heaviest)
			}
			weight = max(weight, named.lightest)
			if (weight < 600 || weight <= named.heaviest) && italic == named.italic {
				members = members[:1]
			}
		}
		return nearest(members, weight, italic), nil
	}
	return instance{}, l.unknownFamily(family)
}

// nearest returns the best of a family's fonts: slant counts for more than weight.
func nearest(members []*entry, weight int, italic bool) instance {
	distance := func(e *entry) int {
		d := 2 * max(e.lightest-weight, weight-e.heaviest, 0)
		if (e.lightest > weight) != (weight > 500) {
			d++ // of two as near, bold takes the heavier and regular the lighter
		}
		if e.italic != italic && (e.italic || e.italicAxis.Tag == 0) {
			d += 10_000
		}
		if e.unusualWidth {
			d += 20_000
		}
		return d
	}
	best := slices.MinFunc(members, func(a, b *entry) int { return distance(a) - distance(b) })
	return instance{best, min(max(weight, best.lightest), best.heaviest), italic && !best.italic}
}

func (l *Library) load(of instance) (*face, *diag.Problem) {
	if of.restricted {
		return nil, diag.Errorf(diag.Pos{}, "the maker of the font %q does not allow it to be put into a PDF", of.family).
			Hintf("choose another font, or ask the maker for a copy of %s that may be embedded and subset", path.Base(of.path))
	}
	loaded := l.faces.Get(of, func() loadedFace {
		f, err := newFace(of)
		return loadedFace{f, err}
	})
	if loaded.err != nil {
		return nil, unusableFont(of.path, loaded.err)
	}
	return loaded.face, nil
}

// loadBundled returns a face of a bundled family, which cannot fail.
func (l *Library) loadBundled(family string, weight int, italic bool) *face {
	f, _ := l.load(nearest(l.bundled().family(nameKey(family)), weight, italic))
	return f
}

func unusableFont(file string, err error) *diag.Problem {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return diag.Flawf(diag.Pos{}, "unusable-font", "the font file %s cannot be opened: %v", path.Base(file), failed.Err).
			Hintf("put the file itself in the fonts folder, and not a link to it; and check that you may read it")
	}
	if !slices.Contains([]error{errCutShort, errTooLarge, errNoOutline, errWOFF2}, err) {
		err = errDamaged // go-text's own words are for programmers
	}
	return diag.Flawf(diag.Pos{}, "unusable-font", "the font file %s cannot be used: %v", path.Base(file), err).
		Hintf("replace it with a fresh copy in TTF, OTF, TTC or WOFF format, or remove it")
}

func (l *Library) unknownFamily(family string) *diag.Problem {
	for _, file := range l.kit().unreadable {
		if namesFile(family, file.path) || namesFile(family+" Regular", file.path) {
			return unusableFont(file.path, file.err)
		}
	}
	known := familyNames(l.kit(), l.bundled())
	problem := diag.Errorf(diag.Pos{}, "there is no font named %q", family)
	for _, names := range [][]string{known, familyNames(l.system())} {
		if diag.Nearest(family, names) != "" {
			return problem.Suggest(family, names)
		}
	}
	return problem.Hintf("put its TTF or OTF file in the kit's fonts folder, or choose one of %s", strings.Join(known, ", "))
}

func familyNames(catalogs ...*catalog) []string {
	var names []string
	for _, c := range catalogs {
		for _, e := range c.entries {
			names = append(names, e.family)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
