package source

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"

	"kitpress/internal/diag"
)

const (
	// MaxYAMLSize keeps the parser, which takes a hundred times a file's size,
	// within a laptop's memory.
	MaxYAMLSize = 4 << 20
	// MaxYAMLValues does the same for a file of very short values.
	MaxYAMLValues = 400_000
	// MaxDepth is the deepest nesting in YAML and JSON: far more than a template needs.
	MaxDepth = 100
	// MaxRepeated is how many values aliases may repeat in one file. Without a
	// limit, ten short lines stand for a billion.
	MaxRepeated = 200_000
)

// YAML reads a YAML file. The node is nil only with an error.
func (r *Root) YAML(name string) (*Node, error) {
	file, err := r.Text(name)
	if err != nil {
		return nil, err
	}
	return ParseYAML(file, file.Text, 1)
}

// ParseYAML parses text, which stands in file from the line firstLine on: 1
// for a whole file, 2 for front matter. If the syntax is sound it returns the
// tree even with an error, which then joins all that may have been misread.
func ParseYAML(file *diag.File, text string, firstLine int) (*Node, error) {
	if len(text) > MaxYAMLSize {
		return nil, diag.Errorf(file.At(firstLine, 0), "this YAML is larger than the limit of %d MB", MaxYAMLSize>>20).
			Hintf("keep large tables as CSV")
	}
	values := 0
	for _, before := range []string{"\n", ",", "[", "{", "- -"} {
		values += strings.Count(text, before)
	}
	if values > MaxYAMLValues {
		return nil, diag.Errorf(file.At(firstLine, 0), "this YAML has more lines and values than the limit of %d", MaxYAMLValues).
			Hintf("keep large tables as CSV")
	}
	r := yamlReader{file: file, offset: firstLine - 1, anchored: map[*yaml.Node]anchor{}}
	loader, err := yaml.NewLoader(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	tree := &Node{Pos: file.At(firstLine, 1)}
	for {
		var document yaml.Node
		if err := loader.Load(&document); errors.Is(err, io.EOF) {
			return tree, errors.Join(r.problems...)
		} else if err != nil {
			return nil, r.syntaxError(err)
		}
		for _, content := range document.Content {
			if node := r.node(content, place{}); tree.IsNull() {
				tree = node
			} else if !node.IsNull() {
				r.report(diag.Errorf(r.pos(&document), "a second YAML document starts here").Hintf("remove the line of dashes"))
			}
		}
	}
}

type yamlReader struct {
	file     *diag.File
	offset   int
	anchored map[*yaml.Node]anchor
	count    int // of values so far, repeated ones included
	repeated int
	problems []error
}

type anchor struct {
	node  *Node
	count int
}

// A place says what a value stands in.
type place struct {
	depth    int
	brackets bool
}

func (r *yamlReader) report(problem *diag.Problem) { r.problems = append(r.problems, problem) }

func (r *yamlReader) pos(n *yaml.Node) diag.Pos { return r.file.At(n.Line+r.offset, n.Column) }

func (r *yamlReader) node(from *yaml.Node, in place) *Node {
	node, before := &Node{Pos: r.pos(from)}, r.count
	r.count++
	if in.depth > MaxDepth {
		r.report(tooDeep(node.Pos))
		return node
	}
	r.checkStart(from)
	inside := place{in.depth + 1, from.Style&yaml.FlowStyle != 0}
	switch from.Kind {
	case yaml.AliasNode:
		return r.alias(from)
	case yaml.ScalarNode:
		r.scalar(node, from, in)
	case yaml.SequenceNode:
		node.Kind = List
		for _, item := range from.Content {
			node.Items = append(node.Items, r.node(item, inside))
		}
	case yaml.MappingNode:
		r.mapping(node, from, inside)
	}
	if from.Anchor != "" {
		r.anchored[from] = anchor{node, r.count - before}
	}
	return node
}

func (r *yamlReader) alias(from *yaml.Node) *Node {
	target, complete := r.anchored[from.Alias]
	switch {
	case !complete:
		r.report(diag.Errorf(r.pos(from), "*%s stands inside the value that it repeats", from.Value))
	case r.repeated > MaxRepeated:
	case r.repeated+target.count > MaxRepeated:
		r.repeated += target.count
		r.report(diag.Excessf(r.pos(from), "aliases repeat more values than the limit of %d", MaxRepeated))
	default:
		r.repeated += target.count
		r.count += target.count
		return target.node
	}
	return &Node{Pos: r.pos(from)}
}

func (r *yamlReader) scalar(node *Node, from *yaml.Node, in place) {
	node.Kind, node.Text, node.Quoted = Scalar, from.Value, true
	switch {
	case from.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		node.Column++
	case from.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		node.Line++
		line := r.file.Line(int(node.Line))
		node.Column = int32(1 + len(line) - len(strings.TrimLeft(line, " ")))
	default:
		node.Quoted = false
		r.checkPlain(from, in)
		if from.Value == "" || from.Value == "~" || from.Value == "null" {
			node.Kind, node.Text = Null, ""
		}
	}
}

func (r *yamlReader) mapping(node *Node, from *yaml.Node, inside place) {
	node.Kind = Map
	var merged []Entry
	seen := map[string]diag.Pos{}
	for i := 0; i+1 < len(from.Content); i += 2 {
		key := from.Content[i]
		if key.Kind != yaml.ScalarNode {
			r.report(misread(node.Pos, "YAML takes these brackets for a list or for names with values"))
			*node = Node{Pos: node.Pos}
			return
		}
		r.checkKey(key, inside)
		if inside.brackets && i > 0 {
			r.checkStray(from.Content[i-1], key, from.Content[i+1])
		}
		entry := Entry{r.pos(key), key.Value, r.node(from.Content[i+1], inside)}
		if first, twice := seen[entry.Key]; twice {
			r.report(Duplicate(entry, first))
			continue
		}
		if key.Value == "<<" && key.Style == 0 {
			merged = append(merged, r.merge(entry.Value)...)
			continue
		}
		seen[entry.Key] = entry.Pos
		node.Entries = append(node.Entries, entry)
	}
	for _, entry := range merged {
		if _, overridden := seen[entry.Key]; !overridden {
			seen[entry.Key] = entry.Pos
			node.Entries = append(node.Entries, entry)
		}
	}
}

func (r *yamlReader) merge(value *Node) (entries []Entry) {
	maps := value.Items
	if value.Kind != List {
		maps = []*Node{value}
	}
	for _, each := range maps {
		more, err := each.AsMap("<<")
		entries = append(entries, more...)
		r.problems = append(r.problems, err)
	}
	return entries
}

// Duplicate returns the error that an entry's key was given before.
func Duplicate(entry Entry, first diag.Pos) *diag.Problem {
	return diag.Errorf(entry.Pos, "%q is given twice; it is also on line %d", entry.Key, first.Line).Hintf("remove or rename one of them")
}
