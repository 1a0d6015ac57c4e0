package press

import (
	"kitpress/layout/canvas"
	"kitpress/layout/impose"
)

// Join puts documents in one file, so that no two share a sheet.
func Join(title string, things ...*Thing) impose.Result {
	documents := make([]*canvas.Document, len(things))
	for i, t := range things {
		documents[i] = t.Book.Document
	}
	return JoinDocuments(title, documents...)
}

// JoinDocuments pads each document to an even number of pages where another follows.
func JoinDocuments(title string, documents ...*canvas.Document) impose.Result {
	joined := *documents[0]
	joined.Title = title
	if len(documents) > 1 {
		joined.Pages, joined.Bookmarks = nil, nil
		for _, part := range documents {
			if n := len(joined.Pages); n%2 == 1 {
				joined.Pages = append(joined.Pages, &canvas.Page{Size: joined.Pages[n-1].Size, Bleed: joined.Pages[n-1].Bleed})
			}
			joined.Pages = append(joined.Pages, part.Pages...)
			joined.Bookmarks = append(joined.Bookmarks, canvas.Bookmark{Title: part.Title, To: canvas.Target{Page: part.Pages[0]}})
			for _, bookmark := range part.Bookmarks {
				bookmark.Level++
				joined.Bookmarks = append(joined.Bookmarks, bookmark)
			}
		}
	}
	result := impose.Result{Document: &joined, Paper: joined.Pages[0].Size, Sheets: (len(joined.Pages) + 1) / 2, Sides: min(len(joined.Pages), 2)}
	if result.Sides == 2 {
		result.Flip = impose.LongEdge
		if result.Paper.W > result.Paper.H {
			result.Flip = impose.ShortEdge
		}
	}
	return result
}

// Fold arranges each document as a booklet, one after another.
func Fold(title string, things ...*Thing) impose.Result {
	var folded impose.Result
	var documents []*canvas.Document
	for _, t := range things {
		folded = *impose.Booklet(t.Book.Document,
			impose.Binding{Paper: t.Settings.FoldedPaper(), Signature: t.Settings.Signature, Thickness: t.Settings.Thickness})
		folded.Document.Title = t.Book.Title
		documents = append(documents, folded.Document)
	}
	joined := JoinDocuments(title, documents...)
	folded.Document, folded.Sheets = joined.Document, joined.Sheets
	return folded
}
