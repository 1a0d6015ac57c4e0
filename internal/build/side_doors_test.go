package build

import (
	"strings"
	"testing"
)

func wantError(t *testing.T, b *Build, want string) {
	t.Helper()
	if !b.Failed() || !strings.Contains(printed(b), want) {
		t.Errorf("want an error with %q, got:\n%s", want, printed(b))
	}
}

func TestDataCannotBeIncludedAsText(t *testing.T) {
	for _, name := range []string{"data/roles.csv", "data/*", "kit.yaml"} {
		wantError(t, built(t, intrigue.with(item(handout, `{{ include("`+name+`") }}`))), "cannot be included as text")
	}
}

func TestASecretBoxInASlotIsNoticed(t *testing.T) {
	hints := files{"data/hints.csv": "name,hint\nKey,\"::: secret\nUnder the mat.\n:::\"\n"}
	card := item(`template: card; each: hints; footer: "{{ markdown(hint) }}"`, "Text")
	wantError(t, built(t, intrigue.with(hints).with(card)), "this secret box is in item")
}

func TestASecretDrawingLeaksAsAnIconToo(t *testing.T) {
	for _, icon := range []string{"map", "images/map.svg"} {
		wantError(t, built(t, intrigue.with(item("template: card; title: Map; icon: "+icon, "Text"))), "leak the secret images/map.svg")
	}
}
