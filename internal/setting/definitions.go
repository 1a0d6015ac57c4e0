package setting

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"kitpress/internal/diag"
	"kitpress/layout/style"
)

// A Definition is a setting as checks, schemas and the manual know it.
type Definition struct {
	Key, Meaning string
	Choices      []string // all that it takes, where they can be listed
	set          func(*Settings, string) *diag.Problem
}

// Definitions lists every setting.
var Definitions = []Definition{
	parsed("paper", "The paper: a4, letter, a5, half-letter, or measurements such as 148x210mm.",
		ParseSize, func(s *Settings) *style.Size { return &s.Paper }),
	parsed("theme", "Colours and type: fantasy, scifi, plain, or a file in templates/.", asTyped, func(s *Settings) *string { return &s.Theme }),
	parsed("language", "The language of the text, such as en, de or pt-BR.", parseLanguage, func(s *Settings) *string { return &s.Language }),
	parsed("seed", "Fixes every roll. Change it to roll everything again.", asTyped, func(s *Settings) *string { return &s.Seed }),
	flag("large-print", "Sets documents anew in large, plain type.", func(s *Settings) *bool { return &s.LargePrint }),
	{"ink", "Low leaves out tints and solid fills.", []string{"full", "low"}, setInk},
	flag("stamp", "Prints a short edition stamp on each page and sheet of a kit.", func(s *Settings) *bool { return &s.Stamp }),

	{"size", "The trimmed size of a piece or page: a name such as poker, measurements, or half for half the paper.", nil, setSize},
	choice("orientation", "Turns the page or piece.", func(s *Settings) *string { return &s.Orientation }, "portrait", "landscape"),
	parsed("shape", "The outline of a piece.", parseShape, func(s *Settings) *string { return &s.Shape }, shapes...),
	parsed("columns", "Columns of text on a page.", whole(1, 4), func(s *Settings) *int { return &s.Columns }),
	parsed("font-size", "The size of body text; other type follows it.",
		typeSize("4pt", "72pt"), func(s *Settings) *style.Length { return &s.FontSize }),
	parsed("min-font-size", "How far text that does not fit its box may shrink.",
		typeSize("3pt", "72pt"), func(s *Settings) *style.Length { return &s.MinFontSize }),
	toggle("justify", "Makes lines of body text equally long.", func(s *Settings) *Switch { return &s.Justify }),
	toggle("hyphenate", "Lets words of body text break at the end of a line.", func(s *Settings) *Switch { return &s.Hyphenate }),
	toggle("cover", "Gives a book a title page. Long books get one by themselves.", func(s *Settings) *Switch { return &s.Cover }),
	toggle("contents", "Gives a book a list of contents. Long books get one by themselves.", func(s *Settings) *Switch { return &s.Contents }),
	flag("fillable", "Lets empty write-in lines and boxes be filled in on screen.", func(s *Settings) *bool { return &s.Fillable }),

	flag("booklet", "Also arranges the pages for folding.", func(s *Settings) *bool { return &s.Booklet }),
	parsed("signature", "Pages folded together in a thick booklet, a multiple of 4.", parseSignature, func(s *Settings) *int { return &s.Signature }),
	parsed("paper-thickness", "Moves a booklet's inner pages toward the spine by this much a sheet.",
		lengthIn("0mm", "1mm"), func(s *Settings) *style.Length { return &s.Thickness }),

	choice("duplex", "How backs meet their fronts.", func(s *Settings) *string { return &s.Duplex }, "long-edge", "short-edge", "manual", "fold"),
	parsed("back-offset", "Moves backs right and down, as read from the calibration sheet: 1mm, -0.5mm.",
		parsePair, func(s *Settings) *style.Point { return &s.BackOffset }),
	choice("sheets", "The order of pieces on their sheets.", func(s *Settings) *string { return &s.Sheets }, "packed", "by-holder", "stack"),
	parsed("bleed", "How far a piece's colour runs past its cut. Pieces are then cut one by one.",
		lengthIn("0mm", "10mm"), func(s *Settings) *style.Length { return &s.Bleed }),
	parsed("gap", "Space between pieces, from cut to cut.", lengthIn("0mm", "100mm"), func(s *Settings) *style.Length { return &s.Gap }),
	flag("marks", "Prints crop marks and cut outlines.", func(s *Settings) *bool { return &s.Marks }),
	parsed("labels", "A stock of ready-cut labels, such as L7160 or 5395.", asTyped, func(s *Settings) *string { return &s.Labels }),
	parsed("start-at", "The first free label of a part-used sheet.", whole(1, 1000), func(s *Settings) *int { return &s.StartAt }),
	{"grid", "Columns and rows of pieces on a sheet, such as 3x4.", nil, setGrid},
	{"grid-origin", "The first piece's distance from the sheet's left and top edges.", nil, setOrigin},
	parsed("grid-pitch", "The distance from one piece to the next, across and down.",
		parsePair, func(s *Settings) *style.Point { return &s.Grid.Pitch }),
}

// Keys returns the names of all settings.
func Keys() []string {
	keys := make([]string, len(Definitions))
	for i, definition := range Definitions {
		keys[i] = definition.Key
	}
	return keys
}

// Exists reports whether there is a setting of this name.
func Exists(key string) bool {
	_, ok := find(key)
	return ok
}

func find(key string) (Definition, bool) {
	i := slices.IndexFunc(Definitions, func(d Definition) bool { return d.Key == key })
	if i < 0 {
		return Definition{}, false
	}
	return Definitions[i], true
}

func parsed[T any](key, meaning string, parse func(string) (T, *diag.Problem), field func(*Settings) *T, choices ...string) Definition {
	return Definition{key, meaning, choices, func(s *Settings, text string) (problem *diag.Problem) {
		*field(s), problem = parse(strings.TrimSpace(text))
		return problem
	}}
}

func choice(key, meaning string, field func(*Settings) *string, choices ...string) Definition {
	return parsed(key, meaning, func(text string) (string, *diag.Problem) { return OneOf(text, choices...) }, field, choices...)
}

func flag(key, meaning string, field func(*Settings) *bool) Definition {
	return parsed(key, meaning, ParseBool, field, "true", "false")
}

func toggle(key, meaning string, field func(*Settings) *Switch) Definition {
	return parsed(key, meaning, parseSwitch, field, "true", "false", "auto")
}

// mistake returns a problem whose place the caller knows.
func mistake(format string, args ...any) *diag.Problem {
	return diag.Errorf(diag.Pos{}, format, args...)
}

// OneOf returns the choice that text names, in any letter case.
func OneOf(text string, choices ...string) (string, *diag.Problem) {
	word := strings.Join(strings.Fields(strings.ToLower(text)), "-")
	if !slices.Contains(choices, word) {
		return "", mistake("%q is not one of the choices", text).Suggest(word, choices)
	}
	return word, nil
}

// ParseBool reads true or false as people type them.
func ParseBool(text string) (bool, *diag.Problem) {
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	}
	return false, mistake("%q is neither true nor false", text).Hintf("write true or false")
}

func parseSwitch(text string) (Switch, *diag.Problem) {
	if strings.EqualFold(text, "auto") {
		return Auto, nil
	}
	on, problem := ParseBool(text)
	if on {
		return On, nil
	}
	return Off, problem
}

func asTyped(text string) (string, *diag.Problem) {
	if text == "" {
		return "", mistake("the value is missing").Hintf("give one, or remove the line")
	}
	return text, nil
}

func parseLanguage(text string) (string, *diag.Problem) {
	tag, err := language.Parse(text)
	if err != nil {
		return "", mistake("%q is not a language code", text).Hintf("write a code such as en, de, fr or pt-BR")
	}
	return tag.String(), nil
}

func whole(least, most int) func(string) (int, *diag.Problem) {
	return func(text string) (int, *diag.Problem) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, mistake("%q is not a whole number from %d to %d", text, least, most)
		}
		return n, nil
	}
}

func lengthIn(least, most string) func(string) (style.Length, *diag.Problem) {
	return func(text string) (style.Length, *diag.Problem) {
		low, _ := style.ParseLength(least)
		high, _ := style.ParseLength(most)
		length, problem := parseLength(text)
		if problem == nil && (length < low || length > high) {
			problem = mistake("%s is out of range", text).Hintf("choose from %s to %s", least, most)
		}
		return length, problem
	}
}

// typeSize takes a bare number for points, as word processors do.
func typeSize(least, most string) func(string) (style.Length, *diag.Problem) {
	return func(text string) (style.Length, *diag.Problem) {
		if text != "" && strings.Trim(text, "0123456789.,") == "" {
			text += "pt"
		}
		return lengthIn(least, most)(text)
	}
}

var shapes = []string{"rectangle", "square", "round", "hexagon"}

func parseShape(text string) (string, *diag.Problem) {
	switch strings.ToLower(text) {
	case "circle":
		return "round", nil
	case "hex":
		return "hexagon", nil
	}
	return OneOf(text, shapes...)
}

func parseSignature(text string) (int, *diag.Problem) {
	pages, problem := whole(0, 1000)(text)
	if problem == nil && pages%4 != 0 {
		problem = mistake("%d is not a multiple of 4", pages).Hintf("a folded sheet holds four pages; 16 is usual")
	}
	return pages, problem
}

func setInk(s *Settings, text string) *diag.Problem {
	ink, problem := OneOf(text, "full", "low")
	s.LowInk = ink == "low"
	return problem
}

func setSize(s *Settings, text string) (problem *diag.Problem) {
	text = strings.TrimSpace(text)
	s.Size, s.HalfPaper = style.Size{}, strings.EqualFold(text, "half")
	if !s.HalfPaper && !strings.EqualFold(text, "paper") {
		s.Size, problem = ParseSize(text)
	}
	return problem
}

func setGrid(s *Settings, text string) *diag.Problem {
	if parts := gridPattern().FindStringSubmatch(strings.ToLower(strings.TrimSpace(text))); parts != nil {
		s.Grid.Columns, _ = strconv.Atoi(parts[1])
		s.Grid.Rows, _ = strconv.Atoi(parts[2])
		if s.Grid.Columns > 0 && s.Grid.Rows > 0 {
			return nil
		}
	}
	return mistake("%q is not a grid", text).Hintf("write columns and rows, as in 3x4")
}

func setOrigin(s *Settings, text string) *diag.Problem {
	origin, problem := parsePair(strings.TrimSpace(text))
	s.Grid.Origin = &origin
	return problem
}
