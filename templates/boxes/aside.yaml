kind: box
about: Matter for the side panel. Where a page has none, it stands in the text.
extends: note
