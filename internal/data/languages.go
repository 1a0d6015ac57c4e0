package data

import (
	"slices"
	"strings"
)

// A spreadsheet program saves errors and truth values to CSV in its own language.
var (
	formulaErrors = strings.Fields(`
		#REF! #VALUE! #DIV/0! #NAME? #N/A #NUM! #NULL! #SPILL! #CALC! #ERROR!
		#BEZUG! #WERT! #NV #ZAHL! #ÜBERLAUF! #VALEUR! #NOM? #NOMBRE! #NUL!
		#¡REF! #¡VALOR! #¡DIV/0! #¿NOMBRE? #¡NUM! #¡NULO! #N/D #VALOR! #NOME? #NÚM! #RIF! #VALORE!
		#VERW! #WAARDE! #DEEL/0! #NAAM? #N/B #GETAL! #ADR! #ARG! #DZIEL/0! #NAZWA? #LICZBA!
		#ССЫЛКА! #ЗНАЧ! #ДЕЛ/0! #ИМЯ? #Н/Д #ЧИСЛО!`)
	trueWords  = strings.Fields("WAHR VRAI VERDADERO VERDADEIRO VERO WAAR PRAWDA PRAVDA SAND SANN SANT TOSI IGAZ ИСТИНА")
	falseWords = strings.Fields("FALSCH FAUX FALSO ONWAAR FAŁSZ NEPRAVDA FALSK USANN FALSKT EPÄTOSI HAMIS ЛОЖЬ")
)

func isFormulaError(text string) bool {
	return strings.HasPrefix(text, "#") && slices.Contains(formulaErrors, text) || strings.HasPrefix(text, "Err:5")
}

// SaysYes reports whether a cell is "yes", "true", or a spreadsheet's TRUE in another language.
func SaysYes(text string) bool {
	return strings.EqualFold(text, "yes") || strings.EqualFold(text, "true") || slices.Contains(trueWords, text)
}

// SaysNo is like SaysYes, for "no" and "false".
func SaysNo(text string) bool {
	return strings.EqualFold(text, "no") || strings.EqualFold(text, "false") || slices.Contains(falseWords, text)
}
