package svg

import (
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"regexp"
	"strings"

	"kitpress/internal/diag"
)

const (
	namespace = "http://www.w3.org/2000/svg"
	// maxExpansion bounds the text that a file's own entities may stand for.
	maxExpansion = 64 << 20
)

// An element with no tag is the text between its parent's other children.
type element struct {
	tag, text  string
	attributes map[string]string // with the properties that styles give it
	parent     *element
	children   []*element
	line       int
	open       bool // it is being drawn, so a reference to it goes in a circle
}

func (d *drawer) parse() (*element, error) {
	decoder := xml.NewDecoder(strings.NewReader(d.file.Text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	decoder.Entity = maps.Clone(xml.HTMLEntity)
	top := &element{}
	current, depth, count := top, 0, 0
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.Directive:
			err = d.declareEntities(decoder, token)
		case xml.StartElement:
			if space := token.Name.Space; space != "" && space != namespace || token.Name.Local == "metadata" {
				err = decoder.Skip() // an editor's own notes
				break
			}
			depth, count = depth+1, count+1
			if depth > MaxDepth || count > MaxElements {
				return nil, diag.Excessf(d.file.At(line, 0), "this drawing is past the limit of %d elements, nested %d deep", MaxElements, MaxDepth).
					Hintf("simplify it, or export it as PNG")
			}
			current = d.add(current, token, line)
		case xml.EndElement:
			current, depth = current.parent, depth-1
			if depth == 0 && top.children[0].tag == "svg" {
				return top.children[0], nil
			}
		case xml.CharData:
			if holdsText[current.tag] {
				current.children = append(current.children, &element{text: string(token)})
			}
		}
		if err == io.EOF {
			return nil, diag.Errorf(d.file.At(1, 0), "this file is not an SVG drawing").Hintf("export it again as plain SVG")
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			line, err = syntax.Line, errors.New(strings.Replace(syntax.Msg, "unexpected EOF", "it ends too soon", 1))
		}
		if err != nil {
			return nil, diag.Errorf(d.file.At(line, 0), "this drawing is damaged: %v", err).Hintf("export it again as plain SVG")
		}
	}
}

var holdsText = map[string]bool{"text": true, "tspan": true, "a": true, "style": true}

func (d *drawer) add(parent *element, start xml.StartElement, line int) *element {
	e := &element{tag: start.Name.Local, parent: parent, line: line, attributes: make(map[string]string, len(start.Attr))}
	for _, attribute := range start.Attr {
		if name := attribute.Name; name.Space == "" || name.Local == "href" || name.Local == "space" {
			e.attributes[name.Local] = strings.TrimSpace(attribute.Value)
		}
	}
	if id := e.attributes["id"]; id != "" && d.byID[id] == nil {
		d.byID[id] = e
	}
	parent.children = append(parent.children, e)
	return e
}

// declareEntities reads the abbreviations that Illustrator puts in a DOCTYPE.
// They are never expanded within each other, and never read from elsewhere.
func (d *drawer) declareEntities(decoder *xml.Decoder, doctype []byte) error {
	longest := 0
	for _, entity := range regexp.MustCompile(`<!ENTITY\s+(\S+)\s+"([^"]*)"`).FindAllSubmatch(doctype, -1) {
		decoder.Entity[string(entity[1])] = string(entity[2])
		longest = max(longest, len(entity[2]))
	}
	if longest > 0 && longest*strings.Count(d.file.Text, "&") > maxExpansion {
		return errors.New("its entities stand for more than the limit of 64 MB")
	}
	return nil
}

// target returns the element that "#id" or "url(#id)" names, if there is one.
func (d *drawer) target(e *element, reference string) *element {
	if inside, ok := strings.CutPrefix(reference, "url("); ok {
		reference, _, _ = strings.Cut(inside, ")")
	}
	reference = strings.Trim(reference, `"' `)
	id, local := strings.CutPrefix(reference, "#")
	if !local || d.byID[id] == nil {
		d.warn(e, "export the picture again as one whole file", "%.40q is not in this drawing, which prints without it", reference)
		return nil
	}
	return d.byID[id]
}
