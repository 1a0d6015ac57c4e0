package svg

import (
	"cmp"
	"slices"
	"strings"
)

// A rule is one selector of a style sheet, with its declarations.
type rule struct {
	selector     []string // such as "g", ">" and "path.road"
	declarations string
	weight       int // by specificity
	order        int
}

// A sheet holds rules by the last name in their selector: "#id", ".class", a
// tag, or "*".
type sheet map[string][]*rule

// applyStyles folds style sheets and style attributes into plain attributes.
func (d *drawer) applyStyles(root *element) {
	rules, count := sheet{}, 0
	walk(root, func(e *element) {
		if e.tag == "style" {
			var text strings.Builder
			for _, child := range e.children {
				text.WriteString(child.text)
			}
			d.readSheet(e, withoutComments(text.String()), rules, &count)
		}
	})
	walk(root, func(e *element) {
		var styles []string
		for _, r := range d.matching(e, rules) {
			styles = append(styles, r.declarations)
		}
		styles = append(styles, withoutComments(e.attributes["style"]))
		for _, onlyImportant := range []bool{false, true} {
			for _, declarations := range styles {
				if !d.spend(e, len(declarations)/64) {
					return
				}
				for declaration := range strings.SplitSeq(declarations, ";") {
					name, value, _ := strings.Cut(declaration, ":")
					value, important := strings.CutSuffix(strings.TrimSpace(value), "!important")
					if value != "" && important == onlyImportant {
						declare(e, strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value))
					}
				}
			}
		}
	})
}

func declare(e *element, name, value string) {
	if name != "font" {
		e.attributes[name] = value
		return
	}
	// The shorthand reads: italic bold 12px/1.2 Some Family, serif
	words := strings.Fields(value)
	for i, word := range words {
		switch {
		case word == "italic" || word == "oblique":
			e.attributes["font-style"] = word
		case word == "bold" || len(word) == 3 && strings.HasSuffix(word, "00"):
			e.attributes["font-weight"] = word
		case word[0] == '.' || '0' <= word[0] && word[0] <= '9':
			e.attributes["font-size"], _, _ = strings.Cut(word, "/")
			e.attributes["font-family"] = strings.Join(words[i+1:], " ")
			return
		}
	}
}

func walk(e *element, visit func(*element)) {
	if e.tag != "" {
		visit(e)
	}
	for _, child := range e.children {
		walk(child, visit)
	}
}

func withoutComments(css string) string {
	if !strings.Contains(css, "/*") {
		return css
	}
	var kept strings.Builder
	for css != "" {
		before, rest, _ := strings.Cut(css, "/*")
		kept.WriteString(before)
		_, css, _ = strings.Cut(rest, "*/")
	}
	return kept.String()
}

func (d *drawer) readSheet(e *element, css string, rules sheet, count *int) {
	for css = strings.TrimSpace(css); css != ""; css = strings.TrimSpace(css) {
		var selectors, declarations string
		selectors, declarations, css = cutRule(css)
		if strings.HasPrefix(selectors, "@") {
			d.unsupported(e, "the style rule "+strings.Fields(selectors)[0])
			continue
		}
		for selector := range strings.SplitSeq(selectors, ",") {
			parts := strings.Fields(strings.ReplaceAll(selector, ">", " > "))
			if len(parts) == 0 || strings.Contains(selector, ":hover") { // nothing hovers over paper
				continue
			}
			if strings.ContainsAny(selector, ":[+~") {
				d.unsupported(e, "the style for "+excerpt(strings.TrimSpace(selector)))
				continue
			}
			*count++
			r := &rule{selector: parts, declarations: declarations, order: *count}
			r.weight = strings.Count(selector, "#")<<20 + strings.Count(selector, ".")<<10
			for _, part := range parts {
				if !strings.ContainsAny(part[:1], "#.*>") {
					r.weight++
				}
			}
			_, key := cutLastName(parts[len(parts)-1])
			if !d.spend(e, elementSteps) {
				return
			}
			rules[key] = append(rules[key], r)
		}
	}
}

// cutRule splits off the first rule, with any rules nested in it.
func cutRule(css string) (head, body, rest string) {
	start := strings.IndexAny(css, "{;")
	if start < 0 {
		return css, "", ""
	}
	depth := 0
	for i := start; i < len(css); i++ {
		switch css[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return css[:start], css[min(start+1, i):i], css[i+1:]
		}
	}
	return css[:start], css[start+1:], ""
}

// cutLastName splits "path.road.main" into "path.road" and ".main".
func cutLastName(compound string) (rest, name string) {
	i := max(0, strings.LastIndexAny(compound, ".#"))
	return compound[:i], compound[i:]
}

// matching returns the rules for an element, weakest first.
func (d *drawer) matching(e *element, rules sheet) []*rule {
	if len(rules) == 0 {
		return nil
	}
	names := []string{"*", e.tag, "#" + e.attributes["id"]}
	for class := range strings.FieldsSeq(e.attributes["class"]) {
		names = append(names, "."+class)
	}
	var found []*rule
	for _, name := range names {
		for _, r := range rules[name] {
			if d.fatal != nil {
				return nil
			}
			if d.selects(r.selector, e) {
				found = append(found, r)
			}
		}
	}
	slices.SortFunc(found, func(a, b *rule) int { return cmp.Or(a.weight-b.weight, a.order-b.order) })
	return found
}

func (d *drawer) selects(selector []string, e *element) bool {
	last := len(selector) - 1
	if last < 0 || e.tag == "" {
		return false
	}
	for compound, name := selector[last], ""; compound != ""; {
		compound, name = cutLastName(compound)
		if !d.spend(e, 1+len(e.attributes["class"])/64) || !hasName(e, name) {
			return false
		}
	}
	if last == 0 {
		return true
	}
	if selector[last-1] == ">" {
		return d.selects(selector[:last-1], e.parent)
	}
	for ancestor := e.parent; ancestor != nil; ancestor = ancestor.parent {
		if d.selects(selector[:last], ancestor) {
			return true
		}
	}
	return false
}

func hasName(e *element, name string) bool {
	switch name[0] {
	case '#':
		return e.attributes["id"] == name[1:]
	case '.':
		return slices.Contains(strings.Fields(e.attributes["class"]), name[1:])
	}
	return name == "*" || name == e.tag
}
