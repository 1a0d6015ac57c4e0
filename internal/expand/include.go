package expand

import (
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
)

// MaxIncludeDepth is how deep files may stand in one another. A file may
// include itself under a condition, to print a tree of rows.
const MaxIncludeDepth = 20

// An include is a file that is being expanded inside another.
type include struct {
	file  *diag.File
	outer *include
	depth int
}

func (i *include) holds(file *diag.File) bool {
	return i != nil && (i.file == file || i.outer.holds(file))
}

// enter returns the run for an included file, or nil if that would be too deep.
func (r *run) enter(file *diag.File, at diag.Pos, scope *eval.Scope) *run {
	inner := *r
	inner.scope, inner.repeater, inner.computes = scope, at, r.Kit
	inner.includes = &include{file, r.includes, 1}
	if r.includes != nil {
		inner.includes.depth += r.includes.depth
	}
	if inner.includes.depth <= MaxIncludeDepth {
		return &inner
	}
	problem := diag.Errorf(at, "files include one another deeper than the limit of %d levels", MaxIncludeDepth).
		Hintf("move some of the text into the file that includes it")
	if r.includes.holds(file) {
		problem = diag.Errorf(at, "%s includes itself, past the limit of %d levels", file.Name, MaxIncludeDepth).
			Hintf("remove this include, or put it under a ::: if that ends the circle")
	}
	r.Problems.Add(problem)
	r.stop()
	return nil
}

func (r *run) include(call *eval.Call) (eval.Value, error) {
	if err := call.Want(1, 2, `include("text/combat.md")`); err != nil {
		return nil, err
	}
	pattern, err := call.Text(0)
	if err != nil {
		return nil, err
	}
	names, err := r.matches(pattern, call.Pos)
	if err != nil {
		return nil, err
	}
	scope := call.Scope
	if len(call.Args) == 2 {
		row, ok := call.Args[1].(*eval.Row)
		if !ok {
			return nil, diag.Errorf(call.Pos, "after the path, include takes one row, not %s", eval.Describe(call.Args[1])).
				Hintf(`for example: include("text/guild.md", lookup(guilds, guild))`)
		}
		scope = onOccasionOf(scope, row).WithRow(row)
	}
	var content eval.Content
	for _, name := range names {
		file, err := r.open(name, call.Pos, scope)
		if err != nil {
			return nil, err
		}
		if r.stopped() {
			break
		}
		if inner := r.enter(file, call.Pos, scope); inner != nil && inner.spend(includeParts) {
			content.Blocks = append(content.Blocks, inner.file(file)...)
		}
	}
	return content, nil
}

// matches returns the files that a path means, seen from the file in which it
// is written or else from the root. A pattern does not match that file itself.
func (x *Expander) matches(pattern string, at diag.Pos) ([]string, error) {
	if strings.TrimSpace(pattern) == "" {
		return nil, diag.Errorf(at, "the path of the file is blank").Hintf("put this under a ::: if that asks whether there is one")
	}
	var problem error
	for _, folder := range slices.Compact([]string{x.folder(at), "."}) {
		names, err := x.Root.Glob(folder, pattern, at)
		if strings.Contains(pattern, "*") {
			names = slices.DeleteFunc(names, func(name string) bool { return name == x.name(at.File) })
		} else if len(names) == 1 && x.Root.IsDir(names[0]) {
			names, err = nil, diag.Errorf(at, "%s is a folder", pattern).
				Hintf("for all the files in it, write %q", strings.TrimRight(pattern, "/")+"/*.md")
		}
		if len(names) > 0 {
			return names, err
		}
		problem = err
	}
	if strings.Contains(pattern, "{{") {
		return nil, diag.Errorf(at, "there is no file %s, because {{ }} is plain text between quotation marks", pattern).
			Hintf(`join the parts with +, as in "text/" + guild + ".md"`)
	} else if problem == nil {
		problem = diag.Errorf(at, "no file matches %s", pattern).Hintf("if there may be none, put this under ::: if exists(%q)", pattern)
	}
	return nil, problem
}

func (x *Expander) exists(call *eval.Call) (eval.Value, error) {
	if err := call.Want(1, 1, `exists("text/" + id + ".md")`); err != nil {
		return nil, err
	}
	pattern, err := call.Text(0)
	names, _ := x.matches(pattern, call.Pos)
	return eval.Bool(len(names) > 0), err
}
