package build

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/xuri/excelize/v2"

	"kitpress/internal/kit"
)

func TestOnlyMistakesInItsOwnSheetStopADeck(t *testing.T) {
	for faulty, stops := range map[string]bool{"Sheet1": true, "Notes": false, "Lookup": false} {
		book, name := excelize.NewFile(), filepath.Join(t.TempDir(), "cards.xlsx")
		for _, sheet := range []string{"Sheet1", "Notes", "Lookup"} {
			book.NewSheet(sheet)
			book.SetSheetCol(sheet, "A1", &[]string{"name", "Axe"})
		}
		if err := errors.Join(book.SetCellStr(faulty, "A2", "#REF!"), book.SetSheetVisible("Lookup", false), book.SaveAs(name)); err != nil {
			t.Fatal(err)
		}
		b := Run(Request{Input: kit.Input{Path: name}})
		if b.Close(); b.Failed() != stops {
			t.Errorf("#REF! in %s gives %v", faulty, b.Problems())
		}
	}
}
