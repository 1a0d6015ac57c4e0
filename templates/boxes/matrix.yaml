kind: box
about: A table of results across the page, with roomy cells for tints.

wide: true
breakable: false
above: 6pt
below: 14pt

styles:
  table-cell: {padding: 1.9mm 1mm, rule: 0.3pt hairline}
  table-head: {font-size: 8.5pt, leading: 15pt, weight: regular, case: as-typed, tracking: 0%, color: ink, fill: none, padding: 1.6mm 0.3mm 0.2mm 0.3mm}

box:
  column:
    - {name: body, body: true}

when:
  - if: page_width >= 170 and not large_print
    styles:
      icon: {font-size: 160%}
  - if: large_print or page_width < 170
    styles:
      table-head: {leading: 115%, padding: 1mm 0.5mm}
