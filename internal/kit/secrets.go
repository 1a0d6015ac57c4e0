package kit

import (
	"errors"
	"path"
	"slices"
	"strings"
	"sync"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/source"
)

// Secrets knows what is secret in a kit, and who may read it.
type Secrets struct {
	Reveals []eval.Reveal // made by the kit's tables and values
	Cells   []SecretCell
	Files   []SecretFile

	kit     *Kit
	entries []*entry
	ofFiles []*entry
	known   []string // the files that an entry could name
	byFile  map[string]*eval.Secret
	fileOf  map[*eval.Secret]string
	refined map[tableRow]*eval.Row // with the let columns that a rule may read
	tableOf map[*eval.Expr]string
	public  sync.Map // *eval.Secret to bool
}

// A SecretCell is a cell that an entry marks.
type SecretCell struct {
	Secret *eval.Secret
	Row    *eval.Row
	Column string
}

// A SecretFile is a file that an entry marks.
type SecretFile struct {
	Secret *eval.Secret
	Name   string
}

type tableRow struct {
	table  string
	origin *eval.Row
}

// An entry is one line under "secrets".
type entry struct {
	diag.Pos
	pattern string
	public  bool
	rule    *eval.Expr // nil for Control alone
	used    bool

	mistaken bool // its rule has had an error
}

func (s *Secrets) parse(lines []source.Entry) {
	for _, line := range lines {
		e := &entry{Pos: line.Pos, pattern: strings.ReplaceAll(strings.TrimSpace(line.Key), `\`, "/")}
		switch word := strings.ToLower(strings.TrimSpace(line.Value.Text)); word {
		case string(Public):
			e.public = true
		case string(Control):
		default:
			var err error
			e.rule, err = eval.ParseNode(line.Value, line.Key)
			s.refuse(e, err)
		}
		s.entries = append(s.entries, e)
	}
}

// OfFile returns the secret that guards a file, or nil. Outside a kit, a file
// that belongs to one is for Control alone.
func (s *Secrets) OfFile(name string) *eval.Secret {
	for dir := path.Dir(name); s.kit.Lone && dir != "."; dir = path.Dir(dir) {
		if s.kit.isKit(dir) {
			return &eval.Secret{Name: name, Pos: s.kit.Root.Place(path.Join(dir, File))}
		}
	}
	return s.byFile[name]
}

// MayRead reports whether the holder of a row may read a secret.
func (s *Secrets) MayRead(secret *eval.Secret, holder *eval.Row) bool {
	return secret.Rule != nil && s.holds(secret, s.kit.Scope.With("holder", holder), secret.Row != nil && secret.Row.From(holder))
}

var errAnyone = errors.New("the reader may be anyone")

// IsPublic reports whether a secret's rule lets everyone read it, whoever they are.
func (s *Secrets) IsPublic(secret *eval.Secret) bool {
	if known, ok := s.public.Load(secret); ok {
		return known.(bool)
	}
	asked := false
	anyone := s.kit.Scope.WithLazy("holder", func(*eval.Scope) (eval.Value, error) {
		asked = true
		return nil, errAnyone
	})
	public := secret.Rule != nil && s.holds(secret, anyone, false) && s.holds(secret, anyone, true) && !asked
	s.public.Store(secret, public)
	return public
}

func (s *Secrets) holds(secret *eval.Secret, reader *eval.Scope, own bool) bool {
	scope := s.kit.Scope
	if row := secret.Row; row != nil {
		if refined := s.refined[tableRow{s.tableOf[secret.Rule], row.Origin()}]; refined != nil {
			row = refined
		}
		scope = scope.WithRow(row)
	}
	if name, ok := s.fileOf[secret]; ok {
		scope = s.withFile(scope, name)
	}
	scope = scope.With("own", eval.Bool(own)).WithLazy("holder", func(*eval.Scope) (eval.Value, error) { return reader.Lookup("holder", secret.Pos) })
	holds, err := secret.Rule.Truth(scope)
	if err != nil && !errors.Is(err, eval.ErrNoColumn) && !errors.Is(err, errAnyone) {
		s.kit.problems.Add(err)
	}
	return holds && err == nil
}

func (s *Secrets) withFile(scope *eval.Scope, name string) *eval.Scope {
	return scope.With("file", eval.Text(source.Stem(name)))
}

func (s *Secrets) markFiles() {
	if len(s.entries) == 0 {
		return
	}
	files, err := s.kit.Root.Walk(".", func(folder string) bool {
		return folder == "templates" || folder == "fonts" || s.kit.IsResults(folder)
	})
	s.kit.problems.Add(err)
	s.byFile, s.fileOf = map[string]*eval.Secret{}, map[*eval.Secret]string{}
	for _, name := range files {
		if name == File || slices.Contains(s.kit.dataFiles, name) {
			continue
		}
		if e := s.best(func(e *entry) int { return e.rankFile(name) }); e != nil && !e.public {
			secret := &eval.Secret{Name: name, Pos: e.Pos, Rule: e.rule}
			s.byFile[name], s.fileOf[secret] = secret, name
			s.Files = append(s.Files, SecretFile{secret, name})
			s.ofFiles = append(s.ofFiles, e)
		}
	}
	s.known = files
}

// checkEntries finds those that would guard nothing, or keep out everyone.
func (s *Secrets) checkEntries() {
	for _, e := range s.ofFiles {
		s.checkNames(e, nil, "file")
	}
	known := s.known
	for _, table := range s.kit.Tables() {
		known = append(known, table.Name)
		for _, column := range table.Columns() {
			known = append(known, table.Name+"."+column)
		}
	}
	for _, e := range s.entries {
		if e.rule != nil {
			s.checkHolders(e)
			s.checkBare(e)
		}
		if e.used || len(s.kit.Tables()) < len(s.kit.tableNames) {
			continue
		}
		problem := diag.Errorf(e.Pos, "%s matches no column, table or file, so it guards nothing", e.pattern).
			Hintf("write TABLE.COLUMN, a table, or the path of a text or picture; templates and fonts cannot be secret").Suggest(e.pattern, known)
		if i := slices.IndexFunc(s.kit.Tables(), func(table *eval.Table) bool { return table.Has(e.pattern) }); i >= 0 {
			problem.Hintf("put its table before it: %s.%s", data.Name(s.kit.Tables()[i].Name), data.Name(e.pattern))
		}
		s.kit.problems.Add(problem)
	}
}
