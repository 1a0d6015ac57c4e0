package press

import (
	"iter"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/markdown"
	"kitpress/layout/doc"
)

const (
	// fewestWords is the shortest secret that is sought: shorter ones, such as a
	// name, stand in public text by chance.
	fewestWords = 4
	// tellingWords in a row are taken as copied from a longer secret.
	tellingWords = 9
)

// wordings finds passages of secret text by their first words.
type wordings struct {
	byStart map[[fewestWords]string][]wording
}

type wording struct {
	words  []string
	secret *eval.Secret
}

func wordsOf(text string) []string { return casedWords(strings.ToLower(text)) }

func (p *Press) secretWordings() *wordings {
	w := &wordings{map[[fewestWords]string][]wording{}}
	add := func(text string, secret *eval.Secret, shortest int) {
		words := wordsOf(text)
		if len(words) < shortest || p.Kit.Secrets.IsPublic(secret) {
			return
		}
		n := min(len(words), tellingWords)
		for i := 0; i+n <= len(words); i++ {
			start := [fewestWords]string(words[i:])
			if !slices.ContainsFunc(w.byStart[start], func(known wording) bool { return slices.Equal(known.words, words[i:i+n]) }) {
				w.byStart[start] = append(w.byStart[start], wording{words[i : i+n], secret})
			}
		}
	}
	for _, cell := range p.Kit.Secrets.Cells {
		if value, _ := p.Kit.Scope.Cell(cell.Row, cell.Column, cell.Row.Pos); value != nil {
			if typed, ok := value.(*eval.Cell); ok {
				add(typed.Text, cell.Secret, fewestWords)
			}
		}
	}
	for _, secret := range p.Kit.Secrets.Files {
		if !kit.IsMarkdown(secret.Name) {
			continue
		}
		if file, err := p.Kit.Root.Text(secret.Name); err == nil {
			for spans := range doc.AllTexts(markdown.Parse(file, markdown.Foreign, nil)) {
				add(doc.Plain(spans), secret.Secret, tellingWords)
			}
		}
	}
	return w
}

func (w *wordings) in(text string) (found []wording) {
	words := wordsOf(text)
	for i := 0; i+fewestWords <= len(words); i++ {
		for _, known := range w.byStart[[fewestWords]string(words[i:])] {
			if i+len(known.words) <= len(words) && slices.Equal(known.words, words[i:i+len(known.words)]) {
				found = append(found, known)
			}
		}
	}
	return found
}

// SecretsIn returns the secrets whose words stand in a text.
func (p *Press) SecretsIn(text string) (secrets []*eval.Secret) {
	for _, found := range p.wordings().in(text) {
		secrets = append(secrets, found.secret)
	}
	return secrets
}

// warnOfPasting finds a secret's words typed into public text, where no mark guards them.
func (p *Press) warnOfPasting(run *Run) {
	if len(p.Kit.Secrets.Cells)+len(p.Kit.Secrets.Files) == 0 {
		return
	}
	inTables := revealed(slices.Concat(run.Plan.Reveals, p.Kit.Secrets.Reveals))
	for _, t := range run.Things {
		if t.Readers != kit.Public || len(p.wordings().byStart) == 0 {
			continue
		}
		// What was read has been reported as a leak, or is revealed on purpose.
		p.seekWordings(t, run.Item, slices.Concat(t.Reads.Secrets(), revealed(t.Reads.Reveals), inTables))
	}
}

// revealed returns one secret of each name.
func revealed(reveals []eval.Reveal) (secrets []*eval.Secret) {
	for _, reveal := range reveals {
		for _, secret := range reveal.Secrets {
			if !slices.ContainsFunc(secrets, func(s *eval.Secret) bool { return s.Name == secret.Name }) {
				secrets = append(secrets, secret)
			}
		}
	}
	return secrets
}

func (p *Press) seekWordings(t *Thing, item *kit.Item, excused []*eval.Secret) {
	for text, at := range t.texts(item) {
		for _, w := range p.wordings().in(text) {
			if !slices.ContainsFunc(excused, func(s *eval.Secret) bool { return s.Name == w.secret.Name }) {
				p.Problems.Add(diag.Warnf(at, "pasted-secret",
					"%q stands in the secret %s, and here in %s, which is public", strings.Join(w.words, " "), w.secret.Name, item.Name).
					Hintf("reword or remove it here"))
				break
			}
		}
	}
}

// texts yields the titles and each passage of a thing, with its place.
func (t *Thing) texts(item *kit.Item) iter.Seq2[string, diag.Pos] {
	return func(yield func(string, diag.Pos) bool) {
		if !yield(t.Title, item.Pos) || !yield(t.Subtitle, item.Pos) {
			return
		}
		for block := range doc.All(t.Blocks) {
			for spans := range doc.Texts(block) {
				if !yield(doc.Plain(spans), block.Place().Or(item.Pos)) {
					return
				}
			}
		}
	}
}
