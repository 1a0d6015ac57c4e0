package kitpress

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// limitConstants returns the expression of each constant named Max… or max…, as "package.Name".
func limitConstants(t *testing.T) map[string]ast.Expr {
	found := map[string]ast.Expr{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, declaration := range file.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.CONST {
				for _, spec := range group.Specs {
					if spec := spec.(*ast.ValueSpec); strings.HasPrefix(strings.ToLower(spec.Names[0].Name), "max") && spec.Values != nil {
						found[file.Name.Name+"."+spec.Names[0].Name] = spec.Values[0]
					}
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestTheManualStatesEachLimit(t *testing.T) {
	page, err := os.ReadFile("docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	constants := limitConstants(t)
	units := map[string]int64{"": 1, " million": 1_000_000, " MB": 1 << 20}
	for _, row := range regexp.MustCompile("(?m)\\| ([\\d,]+)( million| MB)? \\| `(.*)` \\|$").FindAllStringSubmatch(string(page), -1) {
		figure, _ := strconv.ParseInt(strings.ReplaceAll(row[1], ",", ""), 10, 64)
		if constants[row[3]] == nil {
			t.Errorf("there is no constant %s", row[3])
			continue
		}
		value, err := types.Eval(token.NewFileSet(), nil, token.NoPos, types.ExprString(constants[row[3]]))
		if err != nil || value.Value.ExactString() != strconv.FormatInt(figure*units[row[2]], 10) {
			t.Errorf("%s is %s, and the manual says %s%s", row[3], types.ExprString(constants[row[3]]), row[1], row[2])
		}
		delete(constants, row[3])
	}
	for name := range constants {
		// random.MaxColumns is how many a table is set in, and refuses nothing.
		if strings.Contains(name, ".Max") && name != "random.MaxColumns" {
			t.Errorf("docs/limits.md lacks a row for %s", name)
		}
	}
}
