package preview

import (
	"cmp"
	"fmt"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"kitpress/internal/diag"
	"kitpress/internal/face"
	"kitpress/internal/pack"
	"kitpress/internal/press"
	"kitpress/internal/setting"
	"kitpress/layout/style"
)

const (
	// thingsToAPart keeps a page quick to update, whatever the size of the deck.
	thingsToAPart = 120
	// problemsShown is more than anyone reads before saving again.
	problemsShown = 100

	// Resolutions, in CSS pixels to the inch.
	pageDPI, overviewDPI, pieceDPI, counterDPI, thumbnailDPI = 104, 26, 96, 180, 54
)

var pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(web, "web/preview.html")) })

// A view is all that preview.html shows.
type view struct {
	Version, Kit, Home string
	Failed, Stale      bool
	Problems           []problem
	Tally              string
	Holders            []holderGroup
	Tiles              []tile
	AllFiles           []link

	// Of the entry that is open.
	Item, Title, Detail, Layout string
	Tabs, Files, Parts          []link
	Groups                      []group
}

type link struct {
	Text, URL string
	Current   bool
}

type holderGroup struct {
	Table   string
	Holders []link // URL is the holder's id
}

type tile struct {
	link
	Detail  string
	Picture img
}

// A group is a document's pages or a piece's two sides.
type group struct {
	Title, Copies string
	Pictures      []img
}

type problem struct{ Severity, Where, Message, Line, Hint string }

func (s *Server) page(w http.ResponseWriter, r *http.Request) {
	now := s.state()
	v := &view{Version: now.version, Kit: "kitpress", Home: "/", Failed: now.failed, Stale: now.failed && now.good != nil}
	v.addProblems(now.problems)
	if now.good != nil {
		now.good.fill(v, r.URL.Query())
	}
	s.mu.Lock()
	s.open = v.Item
	s.mu.Unlock()
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	pageTemplate().Execute(w, v) // it fails only if the browser has gone
}

func (v *view) addProblems(all []*diag.Problem) {
	all = slices.Clone(all)
	slices.SortStableFunc(all, func(a, b *diag.Problem) int { return cmp.Compare(a.Severity, b.Severity) })
	counts := map[diag.Severity]int{}
	for i, p := range all {
		counts[p.Severity]++
		if i >= problemsShown {
			continue
		}
		shown := problem{Severity: p.Severity.String(), Where: p.Pos.Where(), Message: p.Message, Hint: p.Hint}
		if p.Pos.File != nil && p.Severity != diag.Note {
			shown.Line = fmt.Sprintf("%.300s", p.Pos.File.Line(int(p.Pos.Line)))
		}
		v.Problems = append(v.Problems, shown)
	}
	var tally []string
	for _, severity := range slices.Sorted(maps.Keys(counts)) {
		tally = append(tally, diag.Count(counts[severity], severity.String()))
	}
	v.Tally = strings.Join(tally, ", ")
}

// with returns a query with keys and values, given in turn, set or, if empty, removed.
func with(query url.Values, pairs ...string) url.Values {
	changed := url.Values{}
	maps.Copy(changed, query)
	for pair := range slices.Chunk(pairs, 2) {
		changed.Set(pair[0], pair[1])
		if pair[1] == "" {
			changed.Del(pair[0])
		}
	}
	return changed
}

func address(query url.Values, pairs ...string) string { return "/?" + with(query, pairs...).Encode() }

func download(file *press.File, text string) link {
	return link{Text: text, URL: (&url.URL{Path: "/pdf/" + file.Path}).EscapedPath()}
}

func (s *shown) fill(v *view, query url.Values) {
	holder, reader := s.holder(query.Get("holder")), url.Values{}
	if holder != nil {
		reader.Set("holder", holder.ID())
	}
	entries := s.entries(holder)
	v.Kit, v.Home, v.Holders = cmp.Or(s.kit.Title, s.kit.Name), address(reader), s.choices(holder)
	open := s.entry(query.Get("item"), holder)
	if open == nil && len(entries) == 1 {
		open = entries[0]
	}
	for _, e := range entries {
		v.Tiles = append(v.Tiles, tile{
			link{e.title, address(reader, "item", e.name), open != nil && open.name == e.name},
			e.detail(), s.img(e.thumbnail(), with(reader, "item", e.name), thumbnailDPI),
		})
	}
	if open != nil {
		s.open(v, open, with(reader, "item", open.name), query)
		return
	}
	v.Title, v.Detail = "Everything", diag.Count(len(s.files), "PDF")
	if holder != nil {
		v.Title, v.Detail = holder.Name, "All that is printed for this envelope"
		return
	}
	for _, file := range s.files {
		v.AllFiles = append(v.AllFiles, download(file, file.Path))
	}
}

func (s *shown) choices(chosen *pack.Holder) (groups []holderGroup) {
	for _, h := range s.holders {
		if len(groups) == 0 || groups[len(groups)-1].Table != h.Table {
			groups = append(groups, holderGroup{Table: h.Table})
		}
		last := &groups[len(groups)-1]
		last.Holders = append(last.Holders, link{h.Name, h.ID(), h == chosen})
	}
	return groups
}

func (e *entry) detail() string {
	first := e.things[0]
	switch {
	case e.isPieces():
		return diag.Count(len(e.copies), "piece") + " · " + setting.SizeLabel(first.Piece.Front.Size)
	case len(e.things) > 1:
		return diag.Count(len(e.things), "document") + " · " + setting.SizeLabel(first.Book.Pages[0].Size)
	}
	return diag.Count(len(first.Book.Pages), "page") + " · " + setting.SizeLabel(first.Book.Pages[0].Size)
}

// open shows an entry, whose address is here, in the way that the query asks.
func (s *shown) open(v *view, e *entry, here, query url.Values) {
	v.Item, v.Title, v.Detail = e.name, e.title, e.detail()
	tabs := []string{"Pages", "Overview"}
	if e.isPieces() {
		tabs = []string{"Pieces", "Trim and safe lines"}
	}
	var printed *press.File // if it differs from the things by themselves
	for _, file := range e.files {
		v.Files = append(v.Files, download(file, path.Base(file.Path)))
		if !here.Has("holder") && (e.isPieces() || file.Folded) {
			printed = file
		}
	}
	if printed != nil {
		tabs = append(tabs, "Sheets")
	}
	chosen := tabs[0]
	if slices.Contains(tabs, query.Get("view")) {
		chosen = query.Get("view")
	}
	for _, tab := range tabs {
		v.Tabs = append(v.Tabs, link{tab, address(here, "view", tab), tab == chosen})
	}
	if chosen == "Sheets" {
		e = ofFile(printed)
	}
	v.Layout = strings.ToLower(chosen)
	if e.isPieces() {
		v.Layout = "pieces"
	}

	part, _ := strconv.Atoi(query.Get("part"))
	part = max(0, min(part, (len(e.things)-1)/thingsToAPart))
	for first := 0; first < len(e.things) && len(e.things) > thingsToAPart; first += thingsToAPart {
		text, n := fmt.Sprintf("%d–%d", first+1, min(first+thingsToAPart, len(e.things))), first/thingsToAPart
		v.Parts = append(v.Parts, link{text, address(here, "view", chosen, "part", strconv.Itoa(n)), n == part})
	}
	copies := press.CountsOf(e.copies)
	for i := part * thingsToAPart; i < min(len(e.things), (part+1)*thingsToAPart); i++ {
		thing := e.things[i]
		g := s.group(thing, with(here, "item", e.name, "thing", strconv.Itoa(i)), chosen == tabs[1])
		if len(e.things) > 1 || e.isPieces() {
			g.Title = cmp.Or(thing.Row.Key(), thing.Title)
		}
		if copies[thing] > 1 && g.Title != "" {
			g.Copies = fmt.Sprint("×", copies[thing])
		}
		v.Groups = append(v.Groups, g)
	}
}

// group shows a thing plainly or, for the second tab, as an overview or with its guides.
func (s *shown) group(thing *press.Thing, query url.Values, secondTab bool) (g group) {
	dpi := pageDPI
	switch {
	case thing.Piece != nil:
		dpi = pieceDPI
		if thing.Piece.Front.Size.W < 3*style.Inch/2 {
			dpi = counterDPI
		}
		if secondTab {
			query.Set("guides", "on")
		}
	case secondTab:
		dpi = overviewDPI
	}
	for n, f := range face.Of(thing) {
		picture := s.img(drawn(thing, f, query.Has("guides")), with(query, "face", strconv.Itoa(n)), dpi)
		picture.Caption = cmp.Or(f.Label, strconv.Itoa(n+1))
		if thing.Piece != nil {
			picture.Caption = []string{"front", "back"}[n]
		}
		g.Pictures = append(g.Pictures, picture)
	}
	return g
}
