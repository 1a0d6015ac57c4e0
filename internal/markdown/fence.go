package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/internal/lazy"
	"kitpress/layout/doc"
)

// A fenceNode is a line that opens or closes a block, or breaks the page.
type fenceNode struct {
	ownNode
	line  text.Segment
	name  string // of a ::: block
	rest  text.Segment
	title []stretch
	slots []slot
}

type slot struct {
	key   string
	value stretch
}

var breakCommands = map[string]string{
	`\page`: "page", `\newpage`: "page", `\pagebreak`: "page", `\pagebreaknum`: "page", `\clearpage`: "page", `\cleardoublepage`: "page",
	`\column`: "column", `\columnbreak`: "column",
}

var (
	fenceStart = lazy.Regexp(`^:{3,}[\s\x{a0}]*(?:([\pL\pN_][\pL\pN_./-]*)|$|\{)`)
	pandocName = lazy.Regexp(`^\{[^{}]*?\.(?:callout-)?([\w-]+)`)
	slotWord   = lazy.Regexp(`(?:^|\s)(?:([\pL_][\pL\pN_-]*)=("[^"]*"|“[^”]*”|[^\s}]*)|"[^"]*"|“[^”]*”)`)
	// The quotes round a whole title, which in a roll block may follow the die.
	quotedTitle = lazy.Regexp(`^\s*(\S+\s+)?["“]([^"“”]+)["”]\s*$`)
	brewStart   = lazy.Regexp(`^\{\{(?:[^\s{}"]|"[^"]*")*$`)
)

type fenceParser struct{ oneLine }

func (fenceParser) Trigger() []byte { return []byte(`:\{}`) }

func (fenceParser) Open(_ ast.Node, lines text.Reader, context parser.Context) (ast.Node, parser.State) {
	r := readerOf(context)
	_, segment := lines.PeekLine()
	segment = r.trim(segment)
	line := r.source[segment.Start:segment.Stop]
	start := fenceStart().FindStringSubmatchIndex(line)
	if start == nil && breakCommands[line] == "" && !(r.homebrewery && (line == "}}" || brewStart().MatchString(line))) {
		return nil, parser.NoChildren
	}
	node := &fenceNode{line: segment}
	node.Init(node)
	switch {
	case start == nil:
	case start[2] >= 0:
		node.name, node.rest = line[start[2]:start[3]], r.trim(segment.WithStart(segment.Start+start[3]))
		if !r.isDirective(node.name) {
			r.splitHead(node)
		}
	case strings.Contains(line, "{"): // pandoc's ::: {.note title="Words"}
		node.name = "div"
		if name := pandocName().FindStringSubmatch(line[start[1]-1:]); name != nil {
			node.name = name[1]
		}
		if _, title, ok := strings.Cut(line, `title="`); ok {
			from := segment.Stop - len(title)
			node.title = []stretch{{start: from, stop: from + max(0, strings.IndexByte(title, '"'))}}
		}
	}
	lines.AdvanceToEOL()
	return node, parser.NoChildren
}

func (r *reader) isDirective(name string) bool {
	return r.mode == Kit && (name == "if" || name == "else" || name == "each" || isElseIf(name))
}

// isElseIf knows the spellings of other languages.
func isElseIf(name string) bool {
	return name == "elif" || name == "elsif" || name == "elseif" || name == "else-if"
}

// splitHead parts what follows a box's name into its title and its slots.
func (r *reader) splitHead(node *fenceNode) {
	head := r.masked[node.rest.Start:node.rest.Stop]
	offset := node.rest.Start
	if strings.HasSuffix(head, ":::") {
		head = strings.TrimRight(head, ": ")
	}
	if r.masked[offset-1] != ' ' && strings.HasPrefix(head, "[") && strings.HasSuffix(head, "]") { // :::tip[Title]
		head, offset = head[1:len(head)-1], offset+1
	}
	words := func(from, to int) {
		if strings.TrimSpace(head[from:to]) != "" {
			node.title = append(node.title, r.newStretch(node, text.NewSegment(offset+from, offset+to)))
		}
	}
	title := func(from, to int) {
		quoted := quotedTitle().FindStringSubmatchIndex(head[from:to])
		if quoted == nil || quoted[2] >= 0 && (node.name != "roll" || !dice.Resembles(strings.TrimSpace(head[from:][:quoted[3]]))) {
			words(from, to)
			return
		}
		words(from, from+max(quoted[3], 0))
		words(from+quoted[4], from+quoted[5])
	}
	done := 0
	for _, word := range slotWord().FindAllStringSubmatchIndex(head, -1) {
		if word[2] < 0 { // in quotes, so part of the title
			continue
		}
		title(done, word[0])
		value := head[word[4]:word[5]]
		from := offset + word[5] - len(strings.TrimLeft(value, `"“`))
		node.slots = append(node.slots, slot{head[word[2]:word[3]], stretch{start: from, stop: from + len(strings.Trim(value, `"“”`))}})
		done = word[1]
	}
	title(done, len(head))
}

func (n *nest) fence(node *fenceNode) {
	offset := node.line.Start
	line, at := n.source[offset:node.line.Stop], n.pos(offset)
	switch {
	case line[0] == '\\':
		n.blocks = append(n.blocks, &doc.Break{Pos: at, Column: breakCommands[line] == "column"})
	case line[0] == '{':
		n.push(offset, container{name: "{{", finish: n.classes(at, strings.Split(line[2:], ","))})
	case line[0] == '}':
		n.close("{{")
	case node.name == "":
		// To the Homebrewery, a line of colons is only space.
		if !n.close(":::") && !n.homebrewery && !n.wasTooDeep {
			n.problems.Add(diag.Flawf(at, "stray-fence", "this ::: closes no block").Hintf("remove it, or open a block above it, as in ::: note"))
		}
	case n.isDirective(node.name):
		n.directive(node, at)
	case node.name == "div":
		n.push(offset, container{name: ":::", finish: unwrap})
	default:
		box := &doc.Box{Pos: at, Name: node.name}
		for i, part := range node.title {
			if i > 0 {
				box.Title = append(box.Title, doc.Span{Pos: at, Text: " "})
			}
			box.Title = append(box.Title, n.stretchSpans(part)...)
		}
		for _, slot := range node.slots {
			box.Slots = append(box.Slots, doc.Slot{Key: slot.key, Value: n.stretchSpans(slot.value)})
		}
		n.push(offset, container{name: ":::", finish: inBox(box)})
	}
}

// classes returns the finish for a container that another tool styles by its classes.
func (r *reader) classes(at diag.Pos, names []string) func(outer, inner []doc.Block) []doc.Block {
	return func(outer, inner []doc.Block) []doc.Block {
		// To the Homebrewery a footnote is the page's running footer, and the book has its own.
		if slices.Contains(names, "pageNumber") || r.homebrewery && slices.Contains(names, "footnote") {
			return outer
		}
		var boxed, wide bool
		for _, name := range names {
			if name = boxNames[strings.TrimSpace(name)]; name == "wide" {
				wide = true
			} else if name != "" && !boxed && len(inner) > 0 {
				box := &doc.Box{Pos: at, Name: name, Blocks: inner}
				if title, ok := inner[0].(*doc.Heading); ok && name != "statblock" {
					box.Title, box.Blocks = title.Spans, inner[1:]
				}
				inner, boxed = []doc.Block{box}, true
			}
		}
		if wide && len(inner) > 0 {
			return append(outer, &doc.Box{Pos: at, Name: "wide", Blocks: inner})
		}
		return append(outer, inner...)
	}
}

func (n *nest) directive(node *fenceNode, at diag.Pos) {
	rest, conditional := node.rest, node.name != "else"
	if !conditional && !rest.IsEmpty() {
		if words := n.source[rest.Start:rest.Stop]; words != "if" && !strings.HasPrefix(words, "if ") {
			n.problems.Add(diag.Errorf(n.pos(rest.Start), "only \"if\" may follow \"else\"").Hintf("write ::: else if %s", words))
		} else {
			rest, conditional = n.trim(rest.WithStart(rest.Start+len("if"))), true
		}
	}
	expression := Expression{n.pos(rest.Start), n.source[rest.Start:rest.Stop]}
	if conditional && rest.IsEmpty() {
		example := map[bool]string{true: "::: each r in roles", false: `::: if guild == "Thieves"`}[node.name == "each"]
		n.problems.Add(diag.Errorf(at, "something must follow %q here", n.source[node.line.Start:node.line.Stop]).Hintf("for example: %s", example))
		expression.Text = "[]"
	}
	choice := &If{Pos: at}
	switch {
	case node.name == "each":
		n.push(node.line.Start, container{name: ":::", finish: func(outer, inner []doc.Block) []doc.Block {
			return append(outer, &Each{Pos: at, Loop: expression, Blocks: inner})
		}})
		return
	case node.name != "if":
		index := n.innermost(":::")
		if index < 0 || n.open[index].choice == nil {
			n.problems.Add(diag.Errorf(at, "this \"else\" belongs to no \"if\"").
				Hintf("put it before the ::: that closes the \"if\", and close any block inside that first"))
			return
		}
		choice = n.open[index].choice
		n.close(":::")
		n.blocks = n.blocks[:len(n.blocks)-1]
		if choice.Branches[len(choice.Branches)-1].Condition.Text == "" {
			n.problems.Add(diag.Errorf(at, "this can never print, because a plain \"else\" stands above it").Hintf("put the plain \"else\" last"))
		}
	}
	n.push(node.line.Start, container{name: ":::", choice: choice, finish: func(outer, inner []doc.Block) []doc.Block {
		choice.Branches = append(choice.Branches, Branch{expression, inner})
		return append(outer, choice)
	}})
	if len(n.open) > 0 {
		n.open[len(n.open)-1].at = choice.Pos
	}
}
