package source

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"kitpress/internal/diag"
	"kitpress/internal/lazy"
)

const quoteHint = "put it in quotes"

func misread(at diag.Pos, format string, args ...any) *diag.Problem {
	return diag.Errorf(at, format, args...).Hintf(quoteHint)
}

var standardTags = strings.Fields("!!str !!int !!float !!bool !!null !!seq !!map !!omap !!set !!timestamp !!merge")

// checkStart reports a value whose start YAML has taken for a mark of its own.
func (r *yamlReader) checkStart(n *yaml.Node) {
	switch {
	case n.Tag == "!" || n.Style&yaml.TaggedStyle != 0 && !slices.Contains(standardTags, n.Tag):
		r.report(misread(r.pos(n), "YAML drops a first word that starts with !"))
	case strings.Contains(n.Anchor, ";"): // &nbsp;
		r.report(misread(r.pos(n), "YAML drops a first word that starts with &"))
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 && n.Value == "":
		if rest := r.from(n); len(rest) > 1 && digits(rest[1:]) > 0 {
			r.report(misread(r.pos(n), "YAML takes %s for the start of a long text, and drops it", rest[:2]))
		}
	}
}

// from returns a node's line from where the node starts.
func (r *yamlReader) from(n *yaml.Node) string {
	line := r.file.Line(n.Line + r.offset)
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(line)
		line = line[size:]
	}
	return line
}

// checkStray reports the words after a comma in {text: big, heavy}, which YAML takes for a name without a value.
func (r *yamlReader) checkStray(before, key, value *yaml.Node) {
	isPlain := func(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Style == 0 }
	if !isPlain(before) || before.Value == "" || !isPlain(key) || !isPlain(value) || value.Value != "" ||
		strings.Count(before.Value, "(") > strings.Count(before.Value, ")") { // checkBrackets has that
		return
	}
	const longestTyped = 2000 // to search a longer line for each of its keys would be slow
	if line := r.file.Line(key.Line + r.offset); len(line) <= longestTyped && !strings.Contains(line, key.Value+":") {
		r.report(misread(r.pos(before), "inside { } or [ ], YAML cuts this off at the comma"))
	}
}

func (r *yamlReader) checkKey(key *yaml.Node, in place) {
	r.checkStart(key)
	if key.Style != 0 {
		return
	}
	if strings.Contains(key.Value, " ? ") {
		r.report(misread(r.pos(key), `YAML splits this at the colon of "? :"`))
	} else if in.brackets {
		r.checkBrackets(key)
	}
}

// checkPlain reports a value without quotes of which YAML has cut off a part.
func (r *yamlReader) checkPlain(n *yaml.Node, in place) {
	if in.brackets {
		r.checkBrackets(n)
		return
	}
	// A value may run over several lines, and the comment follows the last.
	number, line, rest := n.Line+r.offset, r.from(n), n.Value
	for part := strings.TrimSpace(line); len(part) < len(rest) && strings.HasPrefix(rest, part); part = strings.TrimSpace(line) {
		if number++; number > n.Line+r.offset+len(n.Value) {
			return
		}
		line, rest = strings.TrimLeft(r.file.Line(number), " \t"), strings.TrimSpace(rest[len(part):])
	}
	_, after, _ := strings.Cut(line, rest)
	gap, comment, cut := strings.Cut(after, "#")
	if !cut || strings.TrimSpace(gap) != "" || comment == "" || comment[0] == ' ' || comment[0] == '#' {
		return
	}
	// After a wider gap, only a bare number is unlikely to be a comment.
	if len(gap) > 1 && n.Value != "" && digits(comment) < len(strings.TrimSpace(comment)) {
		return
	}
	// In "turns: 15 #at most" the words can only be a comment.
	if _, err := strconv.ParseFloat(n.Value, 64); err == nil && digits(comment) == 0 {
		return
	}
	word, _, _ := strings.Cut(comment, " ")
	r.report(diag.Errorf(r.pos(n), "YAML takes #%s for a comment and drops it", word).
		Hintf("%s; or, if it is a comment, put a space after the #", quoteHint))
}

func (r *yamlReader) checkBrackets(n *yaml.Node) {
	if strings.Count(n.Value, "(") > strings.Count(n.Value, ")") {
		r.report(misread(r.pos(n), "inside { } or [ ], YAML cuts this off at the comma"))
	}
}

func (r *yamlReader) syntaxError(err error) error {
	failure, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return diag.Errorf(r.file.At(r.offset+1, 0), "this cannot be read as YAML: %v", err)
	}
	mark := failure.Mark
	// An unclosed quote or bracket, or a lost colon, is noticed only further on.
	if context := failure.ContextMsg; strings.Contains(context, "quoted") ||
		strings.Contains(context, "flow") || strings.Contains(context, "simple key") {
		mark = failure.ContextMark
	}
	at := r.file.At(max(mark.Line, 1)+r.offset, mark.Column)
	if strings.Contains(failure.Message, "mapping values") || strings.Contains(failure.Message, "did not find expected") {
		at = r.unspacedAbove(at)
	}
	line := r.file.Line(int(at.Line))
	content := strings.TrimLeft(line, " \t")
	_, value, hasKey := strings.Cut(content, ": ")
	if !hasKey {
		value = strings.TrimPrefix(content, "- ")
	}
	value = strings.TrimSpace(value)
	switch {
	case strings.Contains(failure.Message, "depth"):
		return tooDeep(at)
	case strings.Contains(line[:len(line)-len(content)], "\t"):
		return diag.Errorf(at, "this line is indented with a tab, which YAML does not allow").Hintf("indent with spaces")
	case strings.Contains(line, ":\u00a0"):
		return diag.Errorf(at, "the space after this colon is a no-break space, which YAML does not take for one").Hintf("type it again")
	case !hasKey && unspacedKey().MatchString(line):
		key, rest, _ := strings.Cut(content, ":")
		return diag.Errorf(at, "there is no space after this colon").Hintf("write %s: %s", key, rest)
	case strings.Contains(failure.Message, "end of stream") && strings.Contains(failure.ContextMsg, "quoted"):
		return diag.Errorf(at, "this quotation mark is never closed").Hintf("add one at the end of the value")
	case strings.Contains(failure.Message, "escape"):
		return diag.Errorf(at, `between double quotes, YAML gives \ a meaning of its own`).Hintf("use single quotes, or write / in a path")
	case strings.Contains(failure.ContextMsg, "simple key"):
		return diag.Errorf(at, `this line is not of the form "name: value"`).Hintf("put a colon and a space after the name")
	case strings.IndexAny(value, `"'`) == 0 && int(mark.Column) > len(line)-len(content)+1:
		return diag.Errorf(at, "YAML ends this value at its second quotation mark").Hintf(`%s as a whole, using the other kind: '"a" + b'`, quoteHint)
	case strings.IndexAny(value, "{[*&!%@`|>?,") == 0 || hasKey && strings.HasPrefix(value+" ", "- "):
		return misread(at, "YAML gives a meaning of its own to a value that starts with %c", value[0])
	case hasKey && (strings.Contains(value, ": ") || strings.HasSuffix(value, ":")):
		return misread(at, "YAML cannot tell where this value starts, because it has a colon in it")
	}
	return diag.Errorf(at, "this cannot be read as YAML: %s", failure.Message).
		Hintf("check that this line is indented like the others of its group, and that each name has a colon and a space after it")
}

var unspacedKey = lazy.Regexp(`^ *[\pL_][\pL\pN_. -]*:[^\s/\\]`)

// unspacedAbove returns the first of the lines just above a place that lack the
// space after their colon, or else the place. YAML reads such lines as words
// that run on, and fails only at the next sound one.
func (r *yamlReader) unspacedAbove(at diag.Pos) diag.Pos {
	for above := int(at.Line) - 1; above > r.offset; above-- {
		line := r.file.Line(above)
		if key := unspacedKey().FindString(line); key != "" {
			at = r.file.At(above, utf8.RuneCountInString(key)-1)
		} else if content := strings.TrimSpace(line); content != "" && content[0] != '#' {
			break
		}
	}
	return at
}
