package diag

import (
	"strings"

	"kitpress/internal/lazy"
)

// waiverPattern finds "waive ID: reason" in a comment of Markdown or YAML.
var waiverPattern = lazy.Regexp(`(?:<!--|#)\s*waive\s+([a-z-]+)\s*:\s*[\pL\pN"']`)

// Waived reports whether p is a warning that a comment waives, with a reason.
// The comment stands on p's line, in the same run of lines without a blank
// one above it, or alone just before that run.
func (p *Problem) Waived() bool {
	if p.Severity != Warning || p.Pos.File == nil {
		return false
	}
	pastBlank := false
	for n := int(p.Pos.Line); n > 0; n-- {
		line := strings.TrimSpace(p.Pos.File.Line(n))
		var waivers [][]int
		if strings.Contains(line, "waive") { // far quicker than the pattern
			waivers = waiverPattern().FindAllStringSubmatchIndex(line, -1)
		}
		alone := len(waivers) > 0 && waivers[0][0] == 0
		for _, at := range waivers {
			if line[at[2]:at[3]] == p.ID && (alone || n == int(p.Pos.Line)) {
				return true
			}
		}
		if line == "" {
			pastBlank = true
		} else if pastBlank && !alone {
			return false
		}
	}
	return false
}

// howToWaive returns the words that would waive p.
func (p *Problem) howToWaive() string {
	switch name := strings.ToLower(p.Pos.fileName()); {
	case p.Pos.Line > 0 && strings.HasSuffix(name, ".md"):
		return "put <!-- waive " + p.ID + ": your reason --> above it"
	case p.Pos.Line > 0 && strings.HasSuffix(name, ".yaml"):
		return "put # waive " + p.ID + ": your reason above it"
	}
	return `in a kit, add "` + p.ID + `: your reason" under waive: in kit.yaml`
}
