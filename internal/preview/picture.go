package preview

import (
	"net/http"
	"net/url"
	"strconv"

	"kitpress/internal/face"
	"kitpress/internal/png"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

const (
	// mostDPI is enough for a small counter, enlarged, on a fine screen.
	mostDPI = 600
	// shownBleed is enough to see that colour runs past a cut.
	shownBleed = 5 * style.Pt
)

// These are --desk and --mat in preview.css.
var desk, mat = style.RGB(0xD8D4CB), style.RGB(0xEAE4D6)

// drawn returns a face of a thing as the preview shows it.
func drawn(thing *press.Thing, f face.Face, guides bool) face.Face {
	switch {
	case thing.Piece != nil && guides:
		size := style.Size{W: f.Size.W + 2*shownBleed, H: f.Size.H + 2*shownBleed}
		items := canvas.List{canvas.Moved(append(canvas.List{f.Items[0]}, thing.Piece.Guides()...), style.Point{X: shownBleed, Y: shownBleed})}
		return face.Face{Page: &canvas.Page{Size: size, Items: items}}
	case f.Cut != nil:
		items := canvas.List{&canvas.Shape{Path: canvas.Rectangle(f.Trim()), Fill: desk}, f.CutOut()}
		return face.Face{Page: &canvas.Page{Size: f.Size, Items: items}, Cut: canvas.Rectangle(f.Trim())}
	}
	return f
}

func (e *entry) thumbnail() face.Face { return face.Fan(face.Sample(e.things), mat) }

func (s *Server) picture(w http.ResponseWriter, r *http.Request) {
	good, query := s.state().good, r.URL.Query()
	f, found := good.face(query)
	dpi, err := strconv.Atoi(query.Get("dpi"))
	if !found || err != nil || dpi < 1 || dpi > mostDPI {
		http.NotFound(w, r)
		return
	}
	pixels, err := good.painter.Page(f.Page, float64(dpi), 0)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	w.Write(png.Encode(pixels, float64(dpi)))
}

func (s *shown) face(query url.Values) (f face.Face, found bool) {
	if s == nil {
		return f, false
	}
	e := s.entry(query.Get("item"), s.holder(query.Get("holder")))
	if e == nil {
		return f, false
	}
	if !query.Has("thing") {
		return e.thumbnail(), true
	}
	thing, found := at(e.things, query.Get("thing"))
	if !found {
		return f, false
	}
	if f, found = at(face.Of(thing), query.Get("face")); !found {
		return f, false
	}
	return drawn(thing, f, query.Has("guides")), true
}

// An img is a picture as a page names it.
type img struct {
	Source, Finer string
	Width, Height int
	Caption       string
	Shaped        bool
}

// img gives the address a stamp, so that a browser fetches only what has changed.
func (s *shown) img(f face.Face, query url.Values, dpi int) img {
	s.stamping.Lock()
	query.Set("stamp", strconv.FormatUint(f.Stamp(&s.stamps), 36))
	s.stamping.Unlock()
	address, size := "/picture?"+query.Encode()+"&dpi=", png.Pixels(f.Size, float64(dpi))
	return img{Source: address + strconv.Itoa(dpi), Finer: address + strconv.Itoa(2*dpi), Width: size.X, Height: size.Y, Shaped: f.Cut != nil}
}
