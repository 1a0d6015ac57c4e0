kind: document
about: A form or character sheet, with narrow margins.
extends: handout

styles:
  h2: {font-size: 12pt, above: 12pt, below: 5pt, rule: 0.9pt accent}
  table-cell: {padding: 1.3mm 2mm, rule: 0.4pt hairline}
  table-head: {color: muted, fill: panel}
  table-stripe: {fill: none}

margins: 12mm 14mm 17mm 14mm

when:
  - if: page_width < 170
    margins: 10mm 10mm 15mm 10mm
