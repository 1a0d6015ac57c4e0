package diag

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
)

const (
	// quotedRunes is how much of a long source line is shown round the column.
	quotedRunes = 100
	// repeatsShown is how many warnings of one id are printed in full.
	repeatsShown = 20
)

// Print writes problems for a person to read, each with its source line and hint.
func Print(w io.Writer, problems []*Problem, color bool) {
	counts := map[string]int{}
	var ids []string
	for _, p := range problems {
		if p.Severity == Warning {
			counts[p.ID]++
			if counts[p.ID] == repeatsShown+1 {
				ids = append(ids, p.ID)
			}
			if counts[p.ID] > repeatsShown {
				continue
			}
		}
		p.print(w, color, counts[p.ID] == 1)
	}
	for _, id := range ids {
		fmt.Fprintf(w, "and %d more warnings [%s]; --json lists them all\n", counts[id]-repeatsShown, id)
	}
}

func (p *Problem) print(w io.Writer, color, firstOfID bool) {
	label := p.Severity.String() + ":"
	if color {
		label = "\x1b[1;" + [...]string{"31", "31", "33", "36"}[p.Severity] + "m" + label + "\x1b[0m"
	}
	line := label + " " + Printable(p.Message)
	if where := p.Pos.Where(); where != "" {
		line = Printable(where) + ": " + line
	}
	if p.Severity == Warning {
		line += " [" + p.ID + "]"
	}
	fmt.Fprintln(w, line)
	if p.Severity != Note {
		p.Pos.quote(w)
	}
	if p.Hint != "" {
		fmt.Fprintln(w, "  hint:", Printable(p.Hint))
	}
	if p.Severity == Warning && firstOfID {
		fmt.Fprintln(w, "  if it is meant:", p.howToWaive())
	}
}

// quote writes the source line, with a caret under the column.
func (p Pos) quote(w io.Writer) {
	if p.File == nil {
		return
	}
	line := []rune(Printable(p.File.Line(int(p.Line))))
	if len(line) == 0 {
		return
	}
	column := min(max(int(p.Column)-1, 0), len(line))
	from := max(0, min(column-quotedRunes/2, len(line)-quotedRunes))
	to := min(from+quotedRunes, len(line))
	if from > 0 {
		line[from] = '…'
	}
	if to < len(line) {
		line[to-1] = '…'
	}
	fmt.Fprintf(w, "  | %s\n", string(line[from:to]))
	if p.Column > 0 {
		fmt.Fprintf(w, "  | %*s\n", column-from+1, "^")
	}
}

// Printable keeps users' text from steering the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// MarshalJSON gives tools the parts of a problem.
func (p *Problem) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		File     string `json:"file,omitempty"`
		Line     int32  `json:"line,omitempty"`
		Column   int32  `json:"column,omitempty"`
		Severity string `json:"severity"`
		ID       string `json:"id,omitempty"`
		Message  string `json:"message"`
		Hint     string `json:"hint,omitempty"`
	}{p.Pos.fileName(), p.Pos.Line, p.Pos.Column, p.Severity.String(), p.ID, p.Message, p.Hint})
}
