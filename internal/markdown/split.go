package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"kitpress/internal/lazy"
)

// A definitionNode is a line "term :: meaning".
type definitionNode struct {
	ownNode
	term, meaning stretch
}

// paragraphParser cuts a long run of link definitions, "[name]: address", into
// several, because goldmark takes time by the square of their number.
type paragraphParser struct{ parser.BlockParser }

func (p paragraphParser) Continue(node ast.Node, lines text.Reader, context parser.Context) parser.State {
	const longestRun = 200
	if len(node.(*ast.Paragraph).Source()) >= longestRun {
		if line, _ := lines.PeekLine(); linkDefinition().Match(line) {
			return parser.Close
		}
	}
	return p.BlockParser.Continue(node, lines, context)
}

var linkDefinition = lazy.Regexp(`^\s*\[[^\]]+\]:`)

// paragraphSplitter takes tables, "::" lines and pandoc's "| line of verse" out of
// what goldmark took for a paragraph.
type paragraphSplitter struct{}

func (paragraphSplitter) Transform(paragraph *ast.Paragraph, _ text.Reader, context parser.Context) {
	r, lines := readerOf(context), paragraph.Source()
	var parts []ast.Node
	done := 0
	add := func(from, to int, node ast.Node) {
		if from > done {
			parts = append(parts, r.newParagraph(lines[done:from]))
		}
		if node != nil {
			node.SetPos(lines[from].Start)
			parts = append(parts, node)
		}
		done = to
	}
	for i := 0; i < len(lines); i = max(i+1, done) {
		if table, length := r.parseTable(lines[i:]); table != nil {
			add(i, i+length, table)
		} else if definition := r.parseDefinition(lines[i]); definition != nil {
			add(i, i+1, definition)
		} else if line := r.masked[lines[i].Start:lines[i].Stop]; strings.HasPrefix(line, "| ") &&
			strings.Count(line, "|") == 1 && len(strings.TrimSpace(line)) > 1 {
			add(i, i+1, r.newParagraph([]text.Segment{lines[i].WithStart(lines[i].Start + len("| "))}))
		}
	}
	if parts == nil {
		return
	}
	add(len(lines), len(lines), nil)
	parts[0].(ast.BlockNode).SetBlankPreviousLines(paragraph.HasBlankPreviousLines())
	parent := paragraph.Parent()
	for _, part := range parts {
		parent.InsertBefore(paragraph, part)
	}
	parent.RemoveChild(paragraph)
}

func (r *reader) parseDefinition(line text.Segment) *definitionNode {
	term, meaning, ok := strings.Cut(r.masked[line.Start:line.Stop], "::")
	spaced := strings.HasPrefix(meaning, " ") || r.homebrewery && !strings.HasPrefix(meaning, ":")
	if !ok || !spaced || r.mode == Cell || strings.Count(term, "`")%2 == 1 || strings.Count(term, "[") > strings.Count(term, "]") {
		return nil
	}
	node := &definitionNode{}
	node.Init(node)
	node.term = r.newStretch(node, line.WithStop(line.Start+len(term)))
	node.meaning = r.newStretch(node, line.WithStart(line.Stop-len(meaning)))
	return node
}
