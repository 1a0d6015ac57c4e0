package eval

import (
	"errors"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/source"
)

// RecipeKeys are the YAML keys that ParseRecipe reads.
var RecipeKeys = []string{"each", "where", "let", "until", "check"}

// A Recipe says how a table is derived. All of its parts are optional.
type Recipe struct {
	diag.Pos
	Name   string // of the table or item: it names it in messages, and fixes its rolls
	Each   *Each
	Base   *Table // the rows if there is no Each; without either there is one empty row
	Where  *Expr
	Lets   []Named
	Until  *Expr
	Checks []Named // each named by its message

	// Before is given the rows that each has made, to mark them before where
	// and let read them. The columns that let adds are still empty.
	Before func(*Table)

	Steps *int // if not nil, Derive adds to it the steps that it takes

	// Mark returns the secret, or nil, to put on a let column of a row as soon
	// as it is computed, so that later ones that read it inherit it.
	Mark func(column string, row *Row) *Secret
}

// A Named is an expression under let or check.
type Named struct {
	diag.Pos
	Name string
	Expr *Expr
}

// ParseRecipe reads the RecipeKeys of a YAML map and ignores any others. With
// an error it returns the parts that are sound.
func ParseRecipe(name string, node *source.Node) (*Recipe, error) {
	recipe := &Recipe{Name: name}
	entries, err := node.AsMap(name)
	problems := []error{err}
	if node != nil {
		recipe.Pos = node.Pos
	}
	for _, entry := range entries {
		var err error
		switch entry.Key {
		case "each":
			var text string
			if text, err = entry.Value.AsText("each"); err == nil {
				recipe.Each, err = ParseEach(text, entry.Value.Pos)
			}
		case "where":
			recipe.Where, err = ParseNode(entry.Value, "where")
		case "until":
			recipe.Until, err = ParseNode(entry.Value, "until")
		case "let":
			recipe.Lets, err = parseNamed(entry)
		case "check":
			recipe.Checks, err = parseNamed(entry)
		}
		problems = append(problems, err)
	}
	return recipe, errors.Join(problems...)
}

func parseNamed(under source.Entry) ([]Named, error) {
	entries, err := under.Value.AsMap(under.Key)
	problems := []error{err}
	var all []Named
	seen := map[string]diag.Pos{}
	for _, entry := range entries {
		expr, err := ParseNode(entry.Value, entry.Key)
		if first, twice := seen[data.Name(entry.Key)]; twice {
			err = source.Duplicate(entry, first)
		}
		seen[data.Name(entry.Key)] = entry.Pos
		problems = append(problems, err)
		if err == nil {
			all = append(all, Named{entry.Pos, entry.Key, expr})
		}
	}
	return all, errors.Join(problems...)
}
