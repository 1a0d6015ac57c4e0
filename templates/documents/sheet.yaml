kind: document
about: A form or character sheet, with narrow margins.
extends: handout

slots:
  hint: {about: The right of the footer}

styles:
  h2: {font-size: 12pt, leading: 14pt, above: 13pt, below: 4pt, rule: 0.9pt accent}
  heading-hint: {like: sans, font-size: 8pt, leading: 10pt, italic: true, color: muted}
  blank-lines: {rule: 0.5pt hairline}
  table-cell: {padding: 1.5mm 2mm, rule: 0.4pt hairline}
  table-head: {color: muted, fill: panel}
  table-stripe: {fill: none}

margins: 12mm 14mm 17mm 14mm

heading: {use: masthead, if: first_box != "nameplate"}

change:
  footer-title: {if: not large_print and (hint or pages > 1), text: "{{ pages > 1 ? title : hint }}"}

when:
  - if: page_height > 290
    styles:
      h2: {above: 20pt}
  - if: page_width < 170
    margins: 10mm 10mm 15mm 10mm
