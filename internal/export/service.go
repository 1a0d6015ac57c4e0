package export

import (
	"kitpress/internal/diag"
	"kitpress/internal/face"
	"kitpress/internal/output"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A service prints cards on demand. Its cuts may stray by its margin either
// way, so it wants that much bleed outside them and no text that near inside.
type service struct {
	name   string
	margin style.Length
}

func (s service) pictures(e *exporter, it item) []output.File {
	s.checkMargin(e, it)
	return e.pictures(it, format{dpi: PrintDPI, bleed: s.margin, portrait: true})
}

func (s service) checkMargin(e *exporter, it item) {
	// A letter's own side bearing, which is not measured.
	const slack = style.Pt
	for i, thing := range it.Things {
		for _, f := range face.Of(thing) {
			if !keepsText(f.Items, f.Trim().Inset(style.AllSides(s.margin-slack))) {
				e.Report(diag.Warnf(it.Item.Pos, "near-the-cut",
					"%q has text within %v of its edge, where %s may cut", it.names[i], s.margin, s.name).
					Hintf("give the template more padding"))
				return
			}
		}
	}
}

// keepsText reports whether all the text of a list is inside an area. The
// lettering of a picture is art, and may bleed.
func keepsText(items canvas.List, area style.Rect) bool {
	for item, m := range items.All(func(form *canvas.Form) bool { return form.Source == "" }) {
		if run, ok := item.(*canvas.Run); ok && !area.Holds(m.Bounds(run.Capitals())) {
			return false
		}
	}
	return true
}
