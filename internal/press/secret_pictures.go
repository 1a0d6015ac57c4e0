package press

import (
	"kitpress/internal/art"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/layout/canvas"
)

// secretPictures returns them by the Source of their forms.
func (p *Press) secretPictures() map[string]kit.SecretFile {
	pictures := map[string]kit.SecretFile{}
	for _, file := range p.Kit.Secrets.Files {
		if !art.IsPicture(file.Name) {
			continue
		}
		// As an icon, a drawing is in another ink, and so is another form.
		image, _ := p.Art.Image(".", file.Name, file.Secret.Pos)
		icon, _ := p.Art.Icon(file.Name, file.Secret.Pos)
		for _, form := range []*canvas.Form{image, icon} {
			if form != nil {
				pictures[form.Source] = file
			}
		}
	}
	return pictures
}

// notePictures looks at what was drawn, because templates load pictures by many routes.
func (p *Press) notePictures(t *Thing, item *kit.Item) {
	if len(p.pictures()) == 0 {
		return
	}
	noted := map[*eval.Secret]bool{}
	for _, read := range t.Reads.All {
		noted[read.Secret] = true
	}
	for form := range canvas.Forms(t.Lists()...) {
		if file, ok := p.pictures()[form.Source]; ok && !noted[file.Secret] {
			t.Reads.Note(item.Pos, file.Secret)
		}
	}
}
