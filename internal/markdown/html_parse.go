package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"golang.org/x/net/html"

	"kitpress/internal/diag"
	"kitpress/internal/lazy"
)

// An htmlNode is some lines of HTML, parted into the tags that shape blocks
// and the text between them. That text is read as Markdown, as its writers expect.
type htmlNode struct {
	ownNode
	lines *ast.HTMLBlock
	parts []htmlPart
}

type htmlPart struct {
	tag     // without a name, the part is text
	content stretch
	code    string // of <pre>
}

type tag struct {
	name       string
	closing    bool
	attributes []html.Attribute
}

func (t tag) attribute(key string) string {
	for _, attribute := range t.attributes {
		if attribute.Key == key {
			return strings.TrimSpace(attribute.Val)
		}
	}
	return ""
}

func readTag(tokens *html.Tokenizer, kind html.TokenType) tag {
	token := tokens.Token()
	return tag{token.Data, kind == html.EndTagToken, token.Attr}
}

// htmlParser narrows goldmark's, for which all up to a blank line is HTML.
type htmlParser struct{ parser.BlockParser }

func (htmlParser) CanAcceptIndentedLine() bool { return true }

func (p htmlParser) Open(parent ast.Node, lines text.Reader, context parser.Context) (ast.Node, parser.State) {
	line, segment := lines.PeekLine()
	var block *ast.HTMLBlock
	if name := tagName(string(line[context.BlockOffset():min(len(line), context.BlockOffset()+16)])); blockTags[name] && !rawTags[name] {
		// After a blank line in a table, an indented tag is not meant as code.
		if _, follows := parent.LastChild().(*htmlNode); context.BlockIndent() > 3 && !follows {
			return nil, parser.NoChildren
		}
		block = ast.NewHTMLBlock(ast.HTMLBlockKind6)
		block.Value.AppendSegment(segment)
		lines.AdvanceToEOL()
	} else if opened, _ := p.BlockParser.Open(parent, lines, context); opened == nil {
		return nil, parser.NoChildren
	} else if block = opened.(*ast.HTMLBlock); block.HTMLBlockKind > ast.HTMLBlockKind5 {
		number, _ := lines.Position()
		lines.SetPosition(number, segment)
		return nil, parser.NoChildren
	}
	node := &htmlNode{lines: block}
	node.Init(node)
	return node, parser.NoChildren
}

// tagName returns the name, in lower case, of the tag that starts text.
func tagName(text string) string {
	text = strings.TrimPrefix(strings.TrimPrefix(text, "<"), "/")
	if end := strings.IndexAny(text, " \t\n/>"); end >= 0 {
		text = text[:end]
	}
	return strings.ToLower(text)
}

var markdownLine = lazy.Regexp("^(?:#+ |[-*+] |\\d+[.)] |[>|]|:::|```|___|---|\\\\[a-z]|\\{\\{[^{}]*$|\\}\\})")

func (p htmlParser) Continue(node ast.Node, lines text.Reader, context parser.Context) parser.State {
	block := node.(*htmlNode).lines
	if line, _ := lines.PeekLine(); block.HTMLBlockKind == ast.HTMLBlockKind6 && line[0] != ' ' && line[0] != '<' && markdownLine().Match(line) {
		return parser.Close
	}
	return p.BlockParser.Continue(block, lines, context)
}

func (htmlParser) Close(node ast.Node, _ text.Reader, context parser.Context) {
	readerOf(context).splitHTML(node.(*htmlNode))
}

func (r *reader) splitHTML(node *htmlNode) {
	lines := node.lines.Value.Segments()
	var joined []byte
	for _, line := range lines {
		joined = append(joined, r.masked[line.Start:line.Stop]...)
	}
	// take returns the segments of source that the next so many bytes came from.
	var rest text.Segment
	take := func(into []text.Segment, length int) []text.Segment {
		for length > 0 {
			if rest.Start == rest.Stop {
				rest, lines = lines[0], lines[1:]
			}
			piece := text.NewSegment(rest.Start, min(rest.Stop, rest.Start+length))
			rest.Start, length = piece.Stop, length-piece.Len()
			if last := len(into) - 1; last >= 0 && into[last].Stop == piece.Start && r.masked[piece.Start-1] != '\n' {
				into[last].Stop = piece.Stop
			} else {
				into = append(into, piece)
			}
		}
		return into
	}
	var run, skipped []text.Segment
	endRun := func() {
		pieces := run
		for len(pieces) > 0 && r.trim(pieces[len(pieces)-1]).IsEmpty() {
			pieces = pieces[:len(pieces)-1]
		}
		for len(pieces) > 0 && r.trim(pieces[0]).IsEmpty() {
			pieces = pieces[1:]
		}
		if len(pieces) > 0 {
			node.parts = append(node.parts, htmlPart{content: r.newStretch(node, pieces...)})
		}
		run = run[:0]
	}

	tokens := html.NewTokenizer(bytes.NewReader(joined))
	var raw string // the element of rawTags that is open
	var code strings.Builder
	for {
		kind := tokens.Next()
		typed := tokens.Raw()
		isTag := kind == html.StartTagToken || kind == html.EndTagToken || kind == html.SelfClosingTagToken
		shapes := isTag && blockTags[tagName(string(typed[:min(len(typed), 16)]))]
		if kind == html.CommentToken && bytes.HasPrefix(typed, []byte("<!--")) && !bytes.HasSuffix(typed, []byte(">")) {
			r.unclosedComment(take(nil, len(typed))[0].Start)
			continue
		}
		if raw == "" && !shapes && kind != html.DoctypeToken {
			run = take(run, len(typed))
		} else {
			skipped = take(skipped[:0], len(typed))
			if raw == "pre" && kind == html.TextToken {
				for _, piece := range skipped {
					code.WriteString(r.source[piece.Start:piece.Stop])
				}
			}
		}
		var found tag
		if shapes {
			found = r.unmask(readTag(tokens, kind), skipped)
		}
		switch {
		case kind == html.ErrorToken || raw != "" && found.closing && found.name == raw:
			endRun()
			if code.Len() > 0 {
				node.parts = append(node.parts, htmlPart{tag: tag{name: "pre"},
					content: stretch{start: node.Pos()}, code: strings.Trim(html.UnescapeString(code.String()), "\n")})
			}
			if kind == html.ErrorToken && raw != "" && raw != "pre" {
				r.problems.Add(diag.Flawf(r.pos(node.Pos()), "unclosed-block", "this <%s> never ends, so it hides what follows", raw).
					Hintf("end it with </%s>", raw))
			}
			if kind == html.ErrorToken {
				return
			}
			raw = ""
			code.Reset()
		case !shapes || raw != "":
		case rawTags[found.name] && !found.closing:
			endRun()
			raw = found.name
		default:
			endRun()
			node.parts = append(node.parts, htmlPart{tag: found, content: stretch{start: skipped[0].Start}})
		}
	}
}

// unmask reads a tag again from the source, if the mask hides some of it.
func (r *reader) unmask(masked tag, pieces []text.Segment) tag {
	if len(masked.attributes) == 0 || len(r.holes) == 0 {
		return masked
	}
	return parseTag(r.source[pieces[0].Start:pieces[len(pieces)-1].Stop])
}

func parseTag(typed string) tag {
	if !strings.Contains(typed, "=") {
		return tag{name: tagName(typed), closing: strings.HasPrefix(typed, "</")}
	}
	tokens := html.NewTokenizer(strings.NewReader(typed))
	return readTag(tokens, tokens.Next())
}

func set(names string) map[string]bool {
	members := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		members[name] = true
	}
	return members
}

var (
	// rawTags hold no Markdown.
	rawTags   = set("pre script style")
	blockTags = set(`address article aside blockquote body caption center col colgroup dd details dialog div dl dt fieldset
		figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html legend li link main menu meta nav ol p pre script
		section style summary table tbody td tfoot th thead tr ul`)
)
