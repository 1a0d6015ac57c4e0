kind: document
about: One player's briefing, under a banner, with a side panel for its aside.
extends: handout

styles:
  body: {font-size: 11pt, leading: 14.5pt}
  h2: {above: 17pt, below: 7pt}

side-panel: 54mm
gutter: 8mm

heading: {use: banner}

when:
  - if: theme == "scifi"
    styles:
      body: {font-size: 9.5pt, leading: 13.5pt}
  - if: page_width < 170
    side-panel: 42mm
    margins: 12mm 12mm 18mm 12mm
    gutter: 5mm
    styles:
      body: {font-size: 9.5pt, leading: 12.5pt}
  - if: large_print
    side-panel: 0mm
