package source

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
)

// MaxJSONValues keeps the tree of a JSON file within a few hundred megabytes.
const MaxJSONValues = 1_000_000

// JSON reads a JSON file as the same tree that YAML gives.
func (r *Root) JSON(name string) (*Node, error) {
	file, err := r.Text(name)
	if err != nil {
		return nil, err
	}
	return ParseJSON(file)
}

// ParseJSON parses a whole file.
func ParseJSON(file *diag.File) (*Node, error) {
	if strings.TrimSpace(file.Text) == "" {
		return &Node{Pos: file.At(1, 1)}, nil
	}
	r := jsonReader{decoder: json.NewDecoder(strings.NewReader(file.Text)), at: file.At(1, 1)}
	// Only a pass over the whole file tells exactly where a mistake is.
	if failure, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(file.Text), new(json.RawMessage))); ok {
		return nil, diag.Errorf(r.pos(int(failure.Offset)-1), "this cannot be read as JSON: %v", failure).
			Hintf("JSON needs double quotes, and allows no comments and no comma before ] or }")
	}
	r.decoder.UseNumber()
	return r.node(0)
}

type jsonReader struct {
	decoder *json.Decoder
	at      diag.Pos
	offset  int // of at
	count   int
}

// pos returns the place of an offset, which is not before the last one asked for.
func (r *jsonReader) pos(offset int) diag.Pos {
	passed := r.at.File.Text[r.offset:max(offset, r.offset)]
	r.offset += len(passed)
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		r.at, passed = r.at.File.At(int(r.at.Line)+strings.Count(passed, "\n"), 1), passed[last+1:]
	}
	r.at.Column += int32(utf8.RuneCountInString(passed))
	return r.at
}

func (r *jsonReader) node(depth int) (*Node, error) {
	text := r.at.File.Text
	node := &Node{Pos: r.pos(len(text) - len(strings.TrimLeft(text[r.decoder.InputOffset():], " \t\n,:")))}
	if depth > MaxDepth {
		return nil, tooDeep(node.Pos)
	}
	r.count++
	if r.count > 2*MaxJSONValues { // a key and its value count as one
		return nil, diag.Excessf(node.Pos, "this file has more values than the limit of %d", MaxJSONValues).Hintf("keep large tables as CSV")
	}
	token, err := r.decoder.Token()
	switch token := token.(type) {
	case nil:
	case string:
		node.Kind, node.Text, node.Quoted = Scalar, norm.NFC.String(strings.ReplaceAll(token, "\r\n", "\n")), true
	case json.Delim:
		if token == '[' {
			err = r.list(node, depth)
		} else {
			err = r.object(node, depth)
		}
		if err == nil {
			_, err = r.decoder.Token()
		}
	default:
		node.Kind, node.Text = Scalar, fmt.Sprint(token)
	}
	return node, err
}

func (r *jsonReader) list(node *Node, depth int) error {
	node.Kind = List
	for r.decoder.More() {
		r.count++
		item, err := r.node(depth + 1)
		if err != nil {
			return err
		}
		node.Items = append(node.Items, item)
	}
	return nil
}

func (r *jsonReader) object(node *Node, depth int) error {
	node.Kind = Map
	seen := map[string]diag.Pos{}
	for r.decoder.More() {
		key, err := r.node(depth)
		if err != nil {
			return err
		}
		value, err := r.node(depth + 1)
		if err != nil {
			return err
		}
		entry := Entry{key.Pos, key.Text, value}
		if first, twice := seen[entry.Key]; twice {
			return Duplicate(entry, first)
		}
		seen[entry.Key] = entry.Pos
		node.Entries = append(node.Entries, entry)
	}
	return nil
}

func tooDeep(at diag.Pos) *diag.Problem {
	return diag.Errorf(at, "this is nested deeper than the limit of %d levels", MaxDepth)
}
