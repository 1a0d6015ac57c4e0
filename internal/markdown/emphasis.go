package markdown

import (
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"kitpress/internal/lazy"
	"kitpress/layout/doc"
)

// parseDelimiter is CommonMark's rule for emphasis, but for the cases in which
// that rule prints the asterisks: beside Chinese, Japanese or Korean, which put
// no space round their punctuation, in "**Label:**text" and in "** words **".
// And the asterisk of 2d6*10 is a sign.
func parseDelimiter(block text.Reader, minimum int, processor parser.DelimiterProcessor, context parser.Context) ast.Node {
	line, segment := block.PeekLine()
	length := runLength(line)
	before, after := block.PrecedingCharacter(), ' '
	if length < len(line) {
		after, _ = utf8.DecodeRune(line[length:])
	}
	last := context.LastDelimiter()
	awaited := last != nil && last.Char == line[0] && last.Length == length && last.CanOpen && !last.CanClose

	var opens, closes bool
	space := 0
	switch {
	case length < minimum, length == 1 && unicode.IsDigit(before) && unicode.IsDigit(after):
		return nil
	case isEastAsian(before) || isEastAsian(after):
		closes = !unicode.IsSpace(before) && last != nil
		opens = !unicode.IsSpace(after) && !(closes && awaited)
	case awaited && line[0] == '*' && length == 2 && (endsLabel(before) || before == ' ' && !isWord(after)):
		closes = true
	case awaited && line[0] == '*' && length == 2 && before == ' ' && endsLabel(rune(block.Source()[segment.Start-2])):
		closes = true
	case line[0] == '*' && length == 2 && after == ' ' && (unicode.IsSpace(before) || before == '(' || before == '[') && opensLoosely(line[2:]):
		opens, space = true, 1
	default:
		return parser.ParseDelimiter(block, minimum, processor, context)
	}
	delimiter := parser.NewDelimiter(opens, closes, length, line[0], processor)
	delimiter.Value = text.NewSingleLineValueFromSegment(segment.WithStop(segment.Start+length), block.Decoder())
	block.Advance(length + space)
	context.PushDelimiter(delimiter)
	return delimiter
}

// looseBold is the rest of "** words **". Its length is bounded to keep reading linear.
var looseBold = lazy.Regexp(`^ \pL[^*]{1,80}\*\*(?:[^\pL\pN*]|$)`)

func opensLoosely(rest []byte) bool { return looseBold().Match(rest[:min(len(rest), 400)]) }

func isWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func endsLabel(r rune) bool { return r == ':' || r == '.' || r == '!' || r == '?' || r == ')' }

func runLength(line []byte) int {
	length := 1
	for length < len(line) && line[length] == line[0] {
		length++
	}
	return length
}

func isEastAsian(r rune) bool { return isUnspaced(r) || r >= 0x1100 && unicode.Is(unicode.Hangul, r) }

// isUnspaced reports whether r belongs to a script that puts no spaces between words.
func isUnspaced(r rune) bool {
	return r >= 0x2E80 && (r <= 0x30FF || 0xFF01 <= r && r <= 0xFF9F || unicode.Is(unicode.Han, r))
}

// doubled reads ~~struck~~ and ==highlighted== words. A single ~ is text, as
// in "~10 feet" and "2~3".
type doubled struct {
	char byte
	mark doc.Marks
}

type markedNode struct {
	ast.Emphasis
	mark doc.Marks
}

func (d doubled) Trigger() []byte { return []byte{d.char} }

func (d doubled) Parse(_ ast.Node, block text.Reader, context parser.Context) ast.Node {
	before := block.PrecedingCharacter()
	if before == rune(d.char) {
		return nil
	}
	line, _ := block.PeekLine()
	inWord := len(line) > 2 && before < utf8.RuneSelf && isAlphanumeric(byte(before)) && isAlphanumeric(line[2]) // a==b
	if runLength(line) != 2 || inWord {
		return nil
	}
	return parseDelimiter(block, 2, d, context)
}

func (d doubled) IsDelimiter(char byte) bool { return char == d.char }

func (doubled) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (d doubled) OnMatch(int) ast.Node {
	node := &markedNode{mark: d.mark}
	node.Init(node)
	return node
}

func isAlphanumeric(c byte) bool { return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }
