package press

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/setting"
	"kitpress/internal/template"
)

var (
	forPieces    = []string{"shape", "duplex", "sheets", "gap", "labels", "start-at", "grid"}
	forDocuments = []string{"booklet", "signature", "paper-thickness", "columns", "cover", "contents"}
)

// checkUse warns of an item's own setting that its kind of template passes
// over. One in kit.yaml or --set may be meant for other items.
func (p *Press) checkUse(t *template.Template, entry setting.Entry) {
	meantFor := "documents"
	if t.Kind == template.Piece {
		if !slices.Contains(forDocuments, entry.Key) {
			return
		}
	} else {
		meantFor = "pieces"
		// A document does turn on its long edge.
		if !slices.Contains(forPieces, entry.Key) || entry.Key == "duplex" && entry.Text == "long-edge" {
			return
		}
	}
	p.Problems.Add(diag.Warnf(entry.Pos, "unused-setting", "%s is a setting of %s, so it has no effect on the template %s", entry.Key, meantFor, t.Name).
		Hintf("remove it, or choose another template"))
}
