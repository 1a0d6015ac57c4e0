// Package markdown reads Markdown, in the dialects that people write it in,
// into document trees. Package expand makes those trees ready for layout.
//
// Reading has three steps. mask hides what CommonMark does not know, such as
// expressions, behind filler of the same length. goldmark parses that copy.
// The reader then walks goldmark's tree and takes its text from the original.
package markdown

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"kitpress/internal/diag"
	"kitpress/internal/lazy"
	"kitpress/layout/doc"
)

// A Mode says what "{{" means.
type Mode uint8

const (
	// Foreign is for files that other tools wrote: "{{" starts no expression.
	Foreign Mode = iota
	// Kit reads "{{ }}" as a Placeholder, and "::: if" and "::: each" as directives.
	Kit
	// Cell is for a cell of a spreadsheet: braces and double brackets are text,
	// and each line end is a line break.
	Cell
)

// Parse reads the body of a file, which is all that follows its front matter.
func Parse(file *diag.File, mode Mode, problems *diag.List) []doc.Block {
	start := Front(file).end
	firstLine := 1 + strings.Count(file.Text[:start], "\n")
	r := reader{source: file.Text[start:], mode: mode, problems: problems, cursor: cursor{Pos: file.At(firstLine, 1)}}
	if !r.affordable() {
		return nil
	}
	r.homebrewery = mode == Foreign && isHomebrewery(r.source)
	r.mask()
	return r.read()
}

// ParseText reads a cell or a slot. All of its nodes are placed at the one position.
func ParseText(text string, at diag.Pos, mode Mode, problems *diag.List) []doc.Block {
	text = strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n"))
	r := reader{source: text, mode: mode, problems: problems, cursor: cursor{Pos: at, fixed: true}}
	if !r.affordable() {
		return nil
	}
	r.mask()
	if !isPlain(r.masked) || startsBlock(r.masked) || strings.Contains(r.masked, "::") {
		whole := r // so that only this case needs a reader on the heap
		return whole.read()
	}
	return r.paragraph(nil, at, r.stretchSpans(stretch{stop: len(text)}))
}

// startsBlock reports whether a single line may be more than a paragraph. A
// marker with nothing after it, such as "-" or "5.", is meant as text.
func startsBlock(line string) bool {
	first, _, more := strings.Cut(line, " ")
	number := strings.TrimLeft(first, "0123456789")
	return strings.HasPrefix(line, "---") || more && (strings.Trim(first, "#>+-|") == "" || number == "." || number == ")")
}

// A reader holds the state of one parse.
type reader struct {
	source      string
	masked      string // source with its holes filled, which is what goldmark sees
	holes       []hole
	mode        Mode
	homebrewery bool
	problems    *diag.List
	cursor      cursor

	depth       int
	wasTooDeep  bool // which is reported once, and explains any block that is then left open
	notes       map[string]*note
	openNotes   []*note         // being read, the outermost first
	contents    int             // how many requests for a table of contents have been passed over
	closingTags map[string]bool // nil until an unknown tag is met
	inline      inlineState
}

var readerKey = parser.NewContextKey()

func readerOf(context parser.Context) *reader { return context.Get(readerKey).(*reader) }

var goldmark = sync.OnceValue(func() parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(
			util.Prioritized[parser.BlockParser](depthGuard{}, 10),
			util.Prioritized[parser.BlockParser](fenceParser{}, 20),
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized[parser.BlockParser](htmlParser{parser.NewHTMLBlockParser()}, 900),
			util.Prioritized[parser.BlockParser](paragraphParser{parser.NewParagraphParser()}, 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewRawHTMLParser(), 400),
			util.Prioritized(parser.NewEmphasisParser(parser.WithParseDelimiterFunc(parseDelimiter)), 500),
			util.Prioritized[parser.InlineParser](doubled{'~', doc.Struck}, 510),
			util.Prioritized[parser.InlineParser](doubled{'=', doc.Highlighted}, 520),
		),
		parser.WithParagraphTransformers(
			util.Prioritized[parser.ParagraphTransformer](parser.LinkReferenceParagraphTransformer, 100),
			util.Prioritized[parser.ParagraphTransformer](paragraphSplitter{}, 200),
		),
		parser.WithExtensions(extension.NewFootnoteParser(), extension.NewDefinitionListParser()),
	)
})

func (r *reader) read() []doc.Block {
	context := parser.NewContext()
	context.Set(readerKey, r)
	root := goldmark().ParseStringSource(r.masked, parser.WithContext(context))
	if strings.Contains(r.masked, "[^") {
		r.readNotes(root)
	}
	return r.children(root)
}

// homebreweryLine is a line that only the Homebrewery's dialect has.
var homebreweryLine = lazy.Regexp(`^(?:\}\}|\\page|\\column|\{\{[\w,:#-]+[,:][^{}]*\}\}|\{\{[a-z]\w* [^{}]+\}\})\s*$`)

func isHomebrewery(source string) bool {
	for line := range strings.Lines(source) {
		if (line[0] == '}' || line[0] == '{' || line[0] == '\\') && homebreweryLine().MatchString(line) {
			return true
		}
	}
	return false
}

// ownNode is the base of the nodes that this package adds to goldmark's tree.
type ownNode struct{ ast.BaseBlock }

var ownKind = ast.NewNodeKind("Kitpress")

func (*ownNode) Kind() ast.NodeKind        { return ownKind }
func (*ownNode) Dump([]byte) *ast.NodeDump { return nil }

// oneLine is the base of the parsers of blocks that are one line long.
type oneLine struct{}

func (oneLine) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
func (oneLine) Close(ast.Node, text.Reader, parser.Context)                 {}
func (oneLine) CanInterruptParagraph() bool                                 { return true }
func (oneLine) CanAcceptIndentedLine() bool                                 { return false }
