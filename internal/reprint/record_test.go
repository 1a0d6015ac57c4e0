package reprint

import (
	"strings"
	"testing"
)

func TestTheFirstIncompleteItemIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		`{"format": 1, "items": {"d": null, "b": null, "a": null, "c": null}}`:          "the item a is incomplete",
		`{"format": 1, "items": {}, "before": {"items": {"gone": {"things": [null]}}}}`: "the item gone is incomplete",
	} {
		if _, err := parse([]byte(text), File); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
