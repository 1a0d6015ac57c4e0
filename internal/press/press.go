// Package press makes the documents and pieces of an item, sees that no reader
// gets a secret that is not theirs, and arranges the things in files.
package press

import (
	"io/fs"
	"sync"

	"kitpress/internal/art"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/expand"
	"kitpress/internal/kit"
	"kitpress/internal/lint"
	"kitpress/internal/pack"
	"kitpress/internal/template"
	"kitpress/layout/doc"
	"kitpress/layout/parallel"
	"kitpress/layout/text"
)

// A Press is all that the items of one build share. It is safe for concurrent use.
type Press struct {
	Kit      *kit.Kit
	Packs    *pack.Packs
	Fonts    *text.Library
	Art      *art.Library
	Problems *diag.List

	// MakesPacks says that each holder's documents will be joined in one more file.
	MakesPacks bool
	// Revise, if it is set before any run, may change a document before it is laid out.
	Revise func(*kit.Item, pack.Copy, []doc.Block) []doc.Block

	templates *template.Library
	expander  *expand.Expander
	designs   parallel.Memo[designKey, *design]
	pictures  func() map[string]kit.SecretFile
	wordings  func() *wordings
	absent    func() map[string][]absentee
}

// RandomTables returns the titles that draw knows.
func (p *Press) RandomTables() []string { return p.expander.Titles() }

// New works out a kit's tables and who gets what, for a download or for the organiser.
func New(k *kit.Kit, download bool, problems *diag.List) *Press {
	p := &Press{Kit: k, Problems: problems}
	fonts, _ := fs.Sub(k.Root.FS(), "fonts")
	p.Fonts = text.NewLibrary(fonts)
	p.Art = art.NewLibrary(k.Root, p.Fonts)
	p.templates = template.NewLibrary(template.Env{Root: k.Root, Fonts: p.Fonts, Art: p.Art, Problems: problems})
	p.expander = expand.New(expand.Env{Root: k.Root, Art: p.Art, Kit: !k.Items[0].Foreign, Problems: problems,
		Secret: func(name string) *eval.Secret { return k.Secrets.OfFile(name) },
		Texts:  sync.OnceValue(k.Texts), Scope: func() *eval.Scope { return k.Scope }})
	k.Evaluate(p.expander.Functions())
	for _, table := range k.Tables() {
		lint.Bands(table, problems)
	}
	p.Packs = pack.New(k, download, problems)
	p.pictures, p.wordings = sync.OnceValue(p.secretPictures), sync.OnceValue(p.secretWordings)
	p.absent = sync.OnceValue(p.absentees)
	return p
}
