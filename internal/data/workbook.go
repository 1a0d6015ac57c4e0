package data

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io/fs"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
	"kitpress/internal/source"
)

const (
	// MaxUnzipped is the size of all that is in a workbook, pictures included.
	MaxUnzipped = 256 << 20
	// MaxUnzippedSheets is the part of that which is XML: about 600,000 cells.
	MaxUnzippedSheets = 24 << 20
)

// A workbook is read twice over. Excelize gives each cell as it is shown, but
// passes over damage and formulas without a result in silence, so we take the
// stored values from the XML ourselves.
type workbook struct {
	at       diag.Pos
	archive  *zip.Reader
	shown    *excelize.File
	problems *diag.List
	stale    bool                  // its maker asks for all formulas to be worked out on opening
	strings  int                   // how many shared strings there are, or -1 until that is needed
	formats  map[int]*numberFormat // by style
	scratch  *excelize.File
}

func readWorkbook(root *source.Root, name string, problems *diag.List) (tables []*Table, err error) {
	content, err := root.Bytes(name)
	if err != nil {
		return nil, err
	}
	w := &workbook{at: root.Place(name), problems: problems, strings: -1, formats: map[int]*numberFormat{}}
	if strings.HasPrefix(path.Base(name), "~$") {
		return nil, diag.Errorf(w.at, "this is the lock file that Excel keeps beside an open workbook").Hintf("name the workbook itself, without ~$")
	}
	defer func() {
		if recover() != nil { // excelize trusts some of what it reads
			tables, err = nil, errors.ErrUnsupported
		}
		if _, explained := errors.AsType[*diag.Problem](err); err != nil && !explained {
			err = diag.Errorf(w.at, "this workbook is damaged, or is another kind of file with the wrong ending").
				Hintf("open it in a spreadsheet program and save it again as XLSX")
		}
	}()
	if err := w.open(content); err != nil {
		return nil, err
	}
	defer w.shown.Close()
	return w.tables()
}

func (w *workbook) unzip(content []byte) (err error) {
	if bytes.HasPrefix(content, []byte("\xd0\xcf\x11\xe0")) {
		return diag.Errorf(w.at, "this workbook has a password, or is in the old XLS format").Hintf("save it as XLSX without a password")
	}
	if w.archive, err = zip.NewReader(bytes.NewReader(content), int64(len(content))); err != nil {
		return err
	}
	var all, sheets uint64 // archive/zip refuses a part that is longer than it says
	for _, part := range w.archive.File {
		size := min(part.UncompressedSize64, MaxUnzipped+1)
		all += size
		if !strings.HasPrefix(part.Name, "xl/media/") {
			sheets += size
		}
	}
	if all > MaxUnzipped || sheets > MaxUnzippedSheets {
		return diag.Errorf(w.at, "unzipped, this workbook is larger than the limit of %d MB of sheets and %d MB in all",
			MaxUnzippedSheets>>20, MaxUnzipped>>20).
			Hintf(`save the sheets that are needed as "CSV UTF-8"`)
	}
	return nil
}

func (w *workbook) open(content []byte) (err error) {
	if err := w.unzip(content); err != nil {
		return err
	}
	w.shown, err = excelize.OpenReader(bytes.NewReader(content),
		excelize.Options{UnzipSizeLimit: MaxUnzipped, UnzipXMLSizeLimit: MaxUnzipped, ShortDatePattern: shortDate})
	return err
}

// part returns a file of the archive, whose makers differ over capitals and slashes.
func (w *workbook) part(name string) ([]byte, error) {
	for _, part := range w.archive.File {
		if found := strings.ReplaceAll(part.Name, `\`, "/"); strings.EqualFold(found, name) && !strings.HasPrefix(found, "xl/media/") {
			return fs.ReadFile(w.archive, found)
		}
	}
	return nil, fs.ErrNotExist
}

func (w *workbook) decode(name string, into any) error {
	content, err := w.part(name)
	if err != nil {
		return err
	}
	return xml.Unmarshal(content, into)
}

func (w *workbook) tables() (tables []*Table, err error) {
	var contents struct {
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			ID    string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
		Calculation struct {
			Stale bool `xml:"fullCalcOnLoad,attr"`
		} `xml:"calcPr"`
	}
	type link struct {
		ID     string `xml:"Id,attr"`
		Type   string `xml:"Type,attr"`
		Target string `xml:"Target,attr"`
	}
	var links struct {
		All []link `xml:"Relationship"`
	}
	if err := errors.Join(w.decode("xl/workbook.xml", &contents), w.decode("xl/_rels/workbook.xml.rels", &links)); err != nil {
		return nil, err
	}
	w.stale = contents.Calculation.Stale
	read := map[string]bool{}
	for _, entry := range contents.Sheets {
		i := slices.IndexFunc(links.All, func(l link) bool { return l.ID == entry.ID })
		if i < 0 {
			return nil, fs.ErrNotExist
		}
		if strings.HasPrefix(entry.Name, "_") || !strings.HasSuffix(links.All[i].Type, "/worksheet") {
			continue
		}
		target, absolute := strings.CutPrefix(links.All[i].Target, "/")
		if !absolute {
			target = path.Join("xl", target)
		}
		if read[strings.ToLower(target)] {
			return nil, fs.ErrExist
		}
		read[strings.ToLower(target)] = true
		table := &Table{Name: norm.NFC.String(trim(entry.Name)), Hidden: entry.State != "" && entry.State != "visible"}
		table.File = &diag.File{Name: w.at.File.Name + "[" + table.Name + "]"}
		if err := w.fill(table, entry.Name, target); err != nil {
			return nil, err
		}
		if len(table.Columns) > 0 {
			tables = append(tables, table)
		}
	}
	if len(tables) == 0 {
		return nil, diag.Errorf(w.at, "this workbook has no sheet with anything on it")
	}
	return tables, nil
}

// storedNumber returns a number to the 15 digits that a spreadsheet shows at
// most, so that 0.1+0.2 is 0.3; or "" if text is not a number.
func storedNumber(text string) string {
	if text == "" || text[0] > '9' || strings.ContainsAny(text, "xX_") {
		return ""
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(n, 0) {
		return ""
	}
	return strconv.FormatFloat(n, 'g', 15, 64)
}
