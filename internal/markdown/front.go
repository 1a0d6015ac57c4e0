package markdown

import (
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/lazy"
	"kitpress/internal/source"
)

// FrontMatter is the YAML between two lines of dashes at the top of a file.
type FrontMatter struct {
	Text string   // "" if there is none
	Pos  diag.Pos // of its first line
	end  int      // the offset at which the body starts
}

// firstKey tells front matter from a rule above a paragraph or a heading.
var firstKey = lazy.Regexp(`\A(?:[ \t]*(?:#.*)?\n)*[ \t]*(?:[^\s:#*>|\[!<-][^:\n]*:(?:\s|\z)|[\w-]+:|\z)`)

// Front returns the front matter of a file.
func Front(file *diag.File) FrontMatter {
	text := strings.TrimLeft(file.Text, "\n")
	opening, rest, _ := strings.Cut(text, "\n")
	if strings.TrimRight(opening, " \t") != "---" {
		return FrontMatter{}
	}
	length := 0
	for line := range strings.Lines(rest) {
		if closing := strings.TrimRight(line, " \t\n"); closing == "---" || closing == "..." {
			if !firstKey().MatchString(rest[:length]) {
				break
			}
			blankLines := len(file.Text) - len(text)
			return FrontMatter{rest[:length], file.At(blankLines+2, 1), len(file.Text) - len(rest) + length + len(line)}
		}
		length += len(line)
	}
	return FrontMatter{}
}

// Matter returns what can be read of a file's front matter, which may be meant
// for another tool, or nil.
func Matter(file *diag.File) *source.Node {
	front := Front(file)
	if front.Text == "" {
		return nil
	}
	node, _ := source.ParseYAML(file, front.Text, int(front.Pos.Line))
	return node
}
