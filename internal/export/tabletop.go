package export

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/face"
	"kitpress/internal/output"
	"kitpress/internal/png"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// Tabletop Simulator's limits on a deck sheet.
const (
	mostColumns, mostRows = 10, 7
	fewestCells           = 2 // across and down
	mostPixels            = 4096
	// cardsToASheet leaves the last cell for the face that others see of a hand.
	cardsToASheet = mostColumns*mostRows - 1
)

// An object is a deck or a card, with Tabletop Simulator's names for its parts.
type object struct {
	Name             string
	Nickname         string
	Transform        transform
	HideWhenFaceDown bool
	Hands            bool
	CardID           int           `json:",omitempty"`
	DeckIDs          []int         `json:",omitempty"`
	CustomDeck       map[int]sheet // a card's id is 100 times its sheet's number, plus its cell
	ContainedObjects []object      `json:",omitempty"`
}

type transform struct {
	PosX   float64 `json:"posX"`
	PosY   float64 `json:"posY"`
	PosZ   float64 `json:"posZ"`
	RotX   float64 `json:"rotX"`
	RotY   float64 `json:"rotY"`
	RotZ   float64 `json:"rotZ"`
	ScaleX float64 `json:"scaleX"`
	ScaleY float64 `json:"scaleY"`
	ScaleZ float64 `json:"scaleZ"`
}

type sheet struct {
	FaceURL, BackURL         string
	NumWidth, NumHeight      int
	BackIsHidden, UniqueBack bool
	Type                     int
}

// The shapes of sheet.Type.
const (
	roundedRectangle = 0
	hexagon          = 3
	circle           = 4
)

// A mould is what the cards of one deck have in common.
type mould struct {
	size  style.Size
	shape int
}

func mouldOf(thing *press.Thing) mould {
	m := mould{thing.Piece.Front.Size, roundedRectangle}
	if cut := thing.Piece.Cut; slices.ContainsFunc(cut, func(s canvas.Segment) bool { return s.Op == canvas.CubicTo }) {
		m.shape = circle
	} else if cut != nil {
		m.shape = hexagon
	}
	return m
}

// tabletop returns an item's sheets, and a saved object with a deck for each size and shape.
func (e *exporter) tabletop(it item) (files []output.File) {
	var moulds []mould
	alike := map[mould][]*press.Thing{}
	for _, thing := range it.Things {
		m := mouldOf(thing)
		if alike[m] == nil {
			moulds = append(moulds, m)
		}
		alike[m] = append(alike[m], thing)
	}
	var saved struct {
		SaveName     string
		ObjectStates []object
	}
	number := 0
	for i, m := range moulds {
		scale := float64(m.size.H) / float64(style.Inch*7/2) // a poker card has the scale 1
		faceDown := transform{PosX: 4 * float64(i), PosY: 1, RotY: 180, RotZ: 180, ScaleX: scale, ScaleY: 1, ScaleZ: scale}
		deck := object{Name: "Deck", Nickname: it.Title, Transform: faceDown, HideWhenFaceDown: true, CustomDeck: map[int]sheet{}}
		cards := map[*press.Thing]object{}
		for things := range slices.Chunk(alike[m], cardsToASheet) {
			number++
			s, pictures := e.sheet(it, number, m, things)
			deck.CustomDeck[number] = s
			files = append(files, pictures...)
			for cell, thing := range things {
				cards[thing] = object{Name: "Card", Nickname: thing.Title, Transform: faceDown, HideWhenFaceDown: true, Hands: true,
					CardID: 100*number + cell, CustomDeck: map[int]sheet{number: s}}
			}
		}
		for _, c := range it.Copies {
			if card, ok := cards[c.Thing]; ok {
				deck.DeckIDs = append(deck.DeckIDs, card.CardID)
				deck.ContainedObjects = append(deck.ContainedObjects, card)
			}
		}
		if len(deck.DeckIDs) == 1 { // there is no deck of one
			deck = deck.ContainedObjects[0]
		}
		saved.ObjectStates = append(saved.ObjectStates, deck)
	}
	saved.SaveName = it.Title
	data, _ := json.MarshalIndent(saved, "", " ") // it holds only text and numbers
	return append(files, output.File{Path: path.Join(it.name, it.name+".json"), Data: append(data, '\n')})
}

func (e *exporter) sheet(it item, number int, m mould, things []*press.Thing) (sheet, []output.File) {
	grid, cell := sheetGrid(len(things), m.size)
	blank := &canvas.Form{Size: m.size}
	fronts, backs := make([]*canvas.Form, grid.X*grid.Y), make([]*canvas.Form, grid.X*grid.Y)
	for i, thing := range things {
		fronts[i], backs[i] = thing.Piece.Front, cmp.Or(thing.Piece.Back, blank)
	}
	s := sheet{NumWidth: grid.X, NumHeight: grid.Y, Type: m.shape}
	s.UniqueBack = !sharesBack(things) && slices.ContainsFunc(things, func(t *press.Thing) bool { return t.Piece.Back != nil })
	files := []output.File{{Path: path.Join(it.name, fmt.Sprintf("faces-%d.png", number))},
		{Path: path.Join(it.name, fmt.Sprintf("backs-%d.png", number))}}
	if s.UniqueBack {
		files[1].Data = e.tile(it, backs, grid, cell)
	} else {
		fronts[len(fronts)-1] = backs[0]
		files[1].Data = e.tile(it, backs[:1], image.Pt(1, 1), cell)
	}
	files[0].Data = e.tile(it, fronts, grid, cell)
	s.FaceURL, s.BackURL = e.address(files[0].Path), e.address(files[1].Path)
	return s, files
}

// sheetGrid returns the grid that gives cards the most pixels, up to PrintDPI,
// with the fewest cells, and the size of a cell.
func sheetGrid(cards int, size style.Size) (grid, cell image.Point) {
	full, best := png.Pixels(size, PrintDPI), 0.0
	for columns := fewestCells; columns <= mostColumns; columns++ {
		rows := max(fewestCells, (cards+columns)/columns)
		scale := min(1, float64(mostPixels/columns)/float64(full.X), float64(mostPixels/rows)/float64(full.Y))
		if rows <= mostRows && (scale > best || scale == best && columns*rows < grid.X*grid.Y) {
			grid, best = image.Pt(columns, rows), scale
		}
	}
	return grid, image.Pt(max(1, int(float64(full.X)*best)), max(1, int(float64(full.Y)*best)))
}

// tile returns a picture of forms in rows. A nil form leaves its cell white.
func (e *exporter) tile(it item, forms []*canvas.Form, grid, cell image.Point) []byte {
	whole := image.NewRGBA(image.Rect(0, 0, grid.X*cell.X, grid.Y*cell.Y))
	parallel.Steps(e.Press.Problems, "pictures", len(forms), func(i int) {
		var picture image.Image = image.White
		if forms[i] != nil {
			f := face.Face{Page: png.PageOf(forms[i])}
			pixels, err := e.painter.Draw(f.Items, f.Trim(), cell)
			e.Press.Problems.AddAt(it.Item.Pos, err)
			if err == nil {
				picture = pixels
			}
		}
		draw.Draw(whole, image.Rectangle{Max: cell}.Add(image.Pt(i%grid.X*cell.X, i/grid.X*cell.Y)), picture, image.Point{}, draw.Src)
	})
	return png.Encode(whole, float64(cell.X)*72/forms[0].Size.W.Points())
}

// address returns where Tabletop Simulator finds a file of the export.
func (e *exporter) address(name string) string {
	if e.URL != "" {
		return strings.TrimSuffix(e.URL, "/") + (&url.URL{Path: "/" + name}).EscapedPath()
	}
	onDisk, err := filepath.Abs(filepath.Join(e.Results, e.Place(), name))
	e.Report(err)
	return "file:///" + strings.TrimPrefix(filepath.ToSlash(onDisk), "/")
}
