// Package reprint keeps the record of what is on paper, and works out from it
// what must be printed again, what must be swapped, and what players must be told.
package reprint

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
)

const (
	// File is the record's name in a kit.
	File = "printed.json"
	// Format is the version that this program writes. A record is the user's
	// data: every later program must read every earlier format.
	Format = 1
)

// A Record is what is on paper.
type Record struct {
	Format int `json:"format"`
	Edition
	// Before is the edition that this one replaced, without the items that are
	// the same. An item that it did not have is null.
	Before *Edition `json:"before,omitempty"`
}

// An Edition is the state of the paper at one time.
type Edition struct {
	Label   string            `json:"label,omitempty"`
	Set     []string          `json:"set,omitempty"` // the --set with which it was built
	Holders map[string]string `json:"holders,omitempty"`
	// Figures are the numbers among the kit's values and in its tables.
	Figures map[string]map[string]string `json:"figures,omitempty"`
	Items   map[string]*Item             `json:"items"`
}

// An Item is the printed things of one item.
type Item struct {
	Secrets string   `json:"secrets,omitempty"` // changes with the kit's rules about them
	Things  []*Thing `json:"things"`
}

// A Thing is a document or a piece. It has changed when neither its look nor its
// content is the same: a new kitpress changes only the look, and an edit that
// does not show changes only the content.
type Thing struct {
	Key      string         `json:"key,omitempty"`
	Title    string         `json:"title"`
	Subtitle string         `json:"subtitle,omitempty"`
	For      string         `json:"for,omitempty"` // the holder, if it is personal
	Serial   string         `json:"serial,omitempty"`
	Readers  kit.Readers    `json:"readers"`
	Content  string         `json:"content"`
	Look     string         `json:"look"`
	Held     map[string]int `json:"held"`             // copies by holder; "loose" for the rest
	Sheets   []string       `json:"sheets,omitempty"` // the look of each sheet of a document
	Text     []Passage      `json:"text,omitempty"`
}

// loose stands for the holder of copies that are in no pack. No holder's id is without a slash.
const loose = "loose"

// Load returns a kit's record, or nil if it has none.
func Load(k *kit.Kit) (*Record, error) {
	text, err := k.Root.Unlisted(File)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return parse(norm.NFC.Bytes(bytes.TrimPrefix(text, []byte("\uFEFF"))), k.Root.Display(File))
}

func parse(text []byte, name string) (*Record, error) {
	file := &diag.File{Name: name, Text: string(text)}
	damaged := func(offset int64, why string) error {
		line := 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))
		return diag.Errorf(file.At(line, 0), "the record of what is printed is damaged: %s", why).
			Hintf("restore it from a backup or from git; to start a new record, move this one away")
	}
	var head struct{ Format int }
	err := json.Unmarshal(text, &head)
	if err == nil && head.Format > Format {
		return nil, diag.Errorf(file.At(0, 0), "this record has format %d, and this kitpress knows only %d", head.Format, Format).
			Hintf("install a newer kitpress")
	}
	record := new(Record)
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err == nil {
		err = decoder.Decode(record)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, damaged(syntax.Offset, syntax.Error())
	} else if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, damaged(misfit.Offset, "there is a "+misfit.Value+" where none belongs")
	} else if err != nil {
		return nil, damaged(0, strings.TrimPrefix(err.Error(), "json: "))
	}
	if record.Format < 1 || record.Items == nil {
		return nil, damaged(0, "it has no format or no items")
	}
	if name, found := record.incomplete(); found {
		return nil, damaged(int64(max(bytes.Index(text, []byte(`"`+name+`"`)), 0)), "the item "+name+" is incomplete")
	}
	return record, nil
}

// incomplete returns the name of the first item that is not sound, in either edition.
func (r *Record) incomplete() (name string, found bool) {
	var before map[string]*Item
	if r.Before != nil {
		before = r.Before.Items
	}
	for _, name := range slices.Sorted(maps.Keys(merged(before, r.Items))) {
		item, listed := r.Items[name]
		if listed && (item == nil || !item.sound()) || before[name] != nil && !before[name].sound() {
			return name, true
		}
	}
	return "", false
}

func (item *Item) sound() bool {
	for _, thing := range item.Things {
		if thing == nil || thing.Content == "" || thing.Look == "" || len(thing.Held) == 0 {
			return false
		}
		for _, n := range thing.Held {
			if n < 1 {
				return false
			}
		}
	}
	return true
}

// Save replaces the kit's record, all at once.
func (r *Record) Save(k *kit.Kit) error {
	text, err := r.marshal()
	if err != nil {
		return err
	}
	return output.WriteFile(filepath.Join(k.Dir, File), text)
}

// With returns the record after a printing. If that is whole, the items that it
// lacks are no longer in use. r may be nil.
func (r *Record) With(printed Edition, whole bool) *Record {
	var old Edition
	if r != nil {
		old = r.Edition
	}
	if !whole {
		printed.Items, printed.Holders = merged(old.Items, printed.Items), merged(old.Holders, printed.Holders)
		if old.Figures != nil {
			printed.Figures = old.Figures // other items still show these
		}
	}
	next := &Record{Format: Format, Edition: printed}
	if r != nil && sameJSON(next.Edition, old) {
		return r // so that saying it twice does not lose the way back
	}
	next.Before = new(old)
	next.Before.Items = map[string]*Item{}
	for name := range merged(old.Items, printed.Items) {
		if !sameJSON(old.Items[name], printed.Items[name]) {
			next.Before.Items[name] = old.Items[name]
		}
	}
	return next
}

// DoubtSheets forgets the sheets of each document that says what it said in the
// record, but is now set differently. Copies of both settings may be about, so
// single sheets must not be offered for it. r may be nil.
func (e Edition) DoubtSheets(r *Record) {
	for name, item := range e.Items {
		if r == nil || r.Items[name] == nil {
			continue
		}
		versions := versionsOf(r.Items[name].Things)
		for _, now := range item.Things {
			old := versions[now.version()]
			if old != nil && (old.Content == now.Content || old.Look == now.Look) && !slices.Equal(old.Sheets, now.Sheets) {
				now.Sheets = nil
			}
		}
	}
}

// Undone returns the record as it was before the last printing. Undoing that brings r back.
func (r *Record) Undone() *Record {
	earlier := *r.Before
	earlier.Items = merged(r.Items, earlier.Items)
	maps.DeleteFunc(earlier.Items, func(_ string, item *Item) bool { return item == nil })
	return r.With(earlier, true)
}

func merged[K comparable, V any](under, over map[K]V) map[K]V {
	all := make(map[K]V, len(under)+len(over))
	maps.Copy(all, under)
	maps.Copy(all, over)
	return all
}

// sameJSON takes what is empty and what is absent as the same, as a saved record does.
func sameJSON[T Edition | *Item](a, b T) bool {
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}
