package source

import (
	"errors"
	"slices"

	"kitpress/internal/diag"
)

// A Kind is the shape of a Node.
type Kind uint8

const (
	Null Kind = iota // nothing after the colon, ~ or null
	Scalar
	List
	Map
)

// A Node is a value in a YAML file. Nodes are shared and never changed. A nil
// *Node, as Get returns for an absent key, behaves as Null in all methods.
type Node struct {
	diag.Pos // of a Scalar, where its text begins: after any quotation mark
	Kind     Kind
	Text     string // of a Scalar, as typed: 010 stays "010"
	Quoted   bool   // in quotes, or a | or > block
	Items    []*Node
	Entries  []Entry // in the order of the file
}

// An Entry is a key and its value. The value is never nil.
type Entry struct {
	diag.Pos // of the key
	Key      string
	Value    *Node
}

// IsNull reports whether the value is absent or empty.
func (n *Node) IsNull() bool { return n == nil || n.Kind == Null }

// Get returns the value of a key, or nil.
func (n *Node) Get(key string) *Node {
	if n != nil {
		for _, entry := range n.Entries {
			if entry.Key == key {
				return entry.Value
			}
		}
	}
	return nil
}

// AsText returns the text of a Scalar, or "" for Null. In this and the like
// methods, what names the value in the error about any other shape.
func (n *Node) AsText(what string) (string, error) {
	switch {
	case n.IsNull():
		return "", nil
	case n.Kind == Scalar:
		return n.Text, nil
	}
	return "", n.wrongShape(what, "a single value").Hintf("if this is meant as one value, put it in quotes")
}

// AsList returns the items of a List, none for Null, and a Scalar as the only item.
func (n *Node) AsList(what string) ([]*Node, error) {
	switch {
	case n.IsNull():
		return nil, nil
	case n.Kind == Scalar:
		return []*Node{n}, nil
	case n.Kind == List:
		return n.Items, nil
	}
	return nil, n.wrongShape(what, "a list").Hintf(`write [a, b], or start each entry on a line of its own with "- "`)
}

// AsMap returns the entries of a Map, or none for Null.
func (n *Node) AsMap(what string) ([]Entry, error) {
	switch {
	case n.IsNull():
		return nil, nil
	case n.Kind == Map:
		return n.Entries, nil
	}
	return nil, n.wrongShape(what, "names with values").
		Hintf(`write each as "name: value" on an indented line of its own, with a space after the colon`)
}

func (n *Node) wrongShape(what, wanted string) *diag.Problem {
	shape := [...]string{"nothing", "a single value", "a list", "names with values"}[n.Kind]
	return diag.Errorf(n.Pos, "%s takes %s, but here has %s", what, wanted, shape)
}

// OnlyKeys returns an error for each key of a Map that is not known.
func (n *Node) OnlyKeys(what string, known ...string) error {
	if n == nil {
		return nil
	}
	var problems []error
	for _, entry := range n.Entries {
		if !slices.Contains(known, entry.Key) {
			problems = append(problems, entry.Unknown(what, known))
		}
	}
	return errors.Join(problems...)
}

// Unknown returns the error that what has no such key, with a suggestion.
func (e Entry) Unknown(what string, known []string) *diag.Problem {
	return diag.Errorf(e.Pos, "%s has no key %q", what, e.Key).Suggest(e.Key, known)
}
