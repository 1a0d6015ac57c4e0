package data

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"kitpress/internal/diag"
	"kitpress/internal/lazy"
)

var (
	sectionPattern   = lazy.Regexp(`((?:"[^"]*"|\\.|[^;])*);`)
	conditionPattern = lazy.Regexp(`\[(<=|>=|<>|<|>|=) *(-?[0-9.]+)\]`)
	generalPattern   = lazy.Regexp(`(?i)"[^"]*"|general`)
	datePattern      = lazy.Regexp(`(?i)^(?:"[^"]*"|\\.|\[[^\]]*\]|[^"\\\[])*[yd]`)
	fractionPattern  = lazy.Regexp(`^#\\? +\?+/`)
	roundingPattern  = lazy.Regexp(`^[^/:]*0\.[0#]{1,6}(?:[^0#Ee/:][^/:]*)?$|0%`)
)

// builtInFormats are those without a code in the file that Excelize shows wrongly.
var builtInFormats = map[int]string{2: "0.00", 4: "#,##0.00", 9: "0%", 10: "0.00%",
	12: "# ?/?", 13: "# ??/??", 14: shortDate, 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 22: shortDate + " hh:mm"}

// The usual short date depends on the reader's country, so take the form that none misreads.
const shortDate = "yyyy-mm-dd"

// A numberFormat is one that Excelize does not always follow. It takes the
// first section for zero and whatever the conditions, drops the words round
// General, shows a half as "0 1/2", 1.005 as "1.00", and a date before 1900 as a negative number.
type numberFormat struct {
	code                                         string
	sections                                     []string
	conditional, general, date, fraction, rounds bool
}

func (w *workbook) format(style int) *numberFormat {
	f, known := w.formats[style]
	if known {
		return f
	}
	f = &numberFormat{}
	if found, err := w.shown.GetStyle(style); err == nil && found.CustomNumFmt != nil {
		f.code = *found.CustomNumFmt
	} else if err == nil {
		f.code = builtInFormats[found.NumFmt]
	}
	for _, match := range sectionPattern().FindAllStringSubmatch(f.code+";", -1) {
		f.sections = append(f.sections, match[1])
	}
	f.conditional, f.fraction = conditionPattern().MatchString(f.code), fractionPattern().MatchString(f.code)
	f.general = len(f.code) > len("General") && strings.Contains(strings.ToLower(f.code), "general")
	f.date = datePattern().MatchString(f.sections[0]) && !strings.Contains(f.code, "0")
	f.rounds = roundingPattern().MatchString(f.code)
	w.formats[style] = f
	return f
}

// mend gives a number's cell the text that a spreadsheet program shows.
func (w *workbook) mend(cell *Cell, style int) error {
	f := w.format(style)
	n, _ := strconv.ParseFloat(cell.Stored, 64)
	switch {
	case f.date && n < 0:
		return w.mendOldDate(cell, f.sections[0], n)
	case f.conditional || f.general || n == 0 && len(f.sections) > 2:
		section, n := f.choose(n)
		section = generalPattern().ReplaceAllStringFunc(section, func(part string) string {
			if part[0] == '"' {
				return part
			}
			return `"` + placeholder + `"`
		})
		text, err := w.show(section, n)
		if err != nil {
			return err
		}
		cell.Text = strings.ReplaceAll(text, placeholder, strconv.FormatFloat(math.Abs(n), 'G', 11, 64))
	case f.rounds && strings.HasSuffix(cell.Stored, "5") && len(cell.Stored) < 12 && n != math.Trunc(n):
		// In binary, a half such as that of 1.005 may lie just short, and be rounded down.
		text, err := w.show(f.code, n*(1+1e-13))
		if err != nil {
			return err
		}
		cell.Text = text
	case f.fraction && -1 < n && n < 1 && strings.Contains(cell.Text, "/"):
		sign, rest, _ := strings.Cut(cell.Text, "0")
		cell.Text = sign + trim(rest)
	}
	if cell.Text == "" { // a hidden number is read, like a hidden row
		cell.Text = cell.Stored
	}
	return nil
}

// placeholder stands for the digits of General while the words round them are formatted.
const placeholder = "\ue000"

// choose returns the section for a number, and the number without its sign if the section has its own.
func (f *numberFormat) choose(n float64) (string, float64) {
	if !f.conditional {
		switch {
		case n == 0 && len(f.sections) > 2:
			return f.sections[2], n
		case n < 0 && len(f.sections) > 1:
			return f.sections[1], -n
		}
		return f.sections[0], n
	}
	for _, section := range f.sections {
		match := conditionPattern().FindStringSubmatch(section)
		if match == nil {
			return section, n
		}
		bound, _ := strconv.ParseFloat(match[2], 64)
		holds := func(sign string) bool { return strings.Contains(match[1], sign) }
		if n < bound && holds("<") || n == bound && holds("=") || n > bound && holds(">") {
			if n < 0 && bound <= 0 && !holds(">") {
				n = -n
			}
			return strings.Replace(section, match[0], "", 1), n
		}
	}
	return "", n
}

// mendOldDate shows the day that is 400 years later, which differs only in its year.
func (w *workbook) mendOldDate(cell *Cell, code string, serial float64) error {
	const days400, firstGregorian = 146_097, -115_858
	if serial < firstGregorian {
		w.problems.Add(diag.Errorf(cell.Pos, "this date is before 15 October 1582, where spreadsheet programs count the days differently").
			Hintf("type it as text, with an apostrophe before it"))
		return nil
	}
	year := time.Date(1899, 12, 30+int(math.Floor(serial)), 0, 0, 0, 0, time.UTC).Year()
	text, err := w.show(code, serial+days400)
	cell.Text = strings.Replace(text, strconv.Itoa(year+400), strconv.Itoa(year), 1)
	return err
}

// show formats a number by way of a workbook of one cell, as Excelize has no other.
func (w *workbook) show(code string, n float64) (string, error) {
	if code == "" {
		return "", nil
	}
	if w.scratch == nil {
		w.scratch = excelize.NewFile()
	}
	const sheet, cell = "Sheet1", "A1"
	style, err := w.scratch.NewStyle(&excelize.Style{CustomNumFmt: &code})
	if err := errors.Join(err, w.scratch.SetCellStyle(sheet, cell, cell, style), w.scratch.SetCellFloat(sheet, cell, n, -1, 64)); err != nil {
		return "", err
	}
	text, err := w.scratch.GetCellValue(sheet, cell)
	return trim(text), err
}
