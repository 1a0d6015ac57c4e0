kind: box
about: 'Numbered cells to cross off, in fives: "::: track size=30 full=25 left=19".'

slots:
  title: {default: "{{ last_heading }}", about: "What the fields are called; it is not printed"}
  size: {about: How many cells there are}
  full: {about: "How many the character has; the rest are greyed"}
  left: {about: How many of those are not crossed off}
  label: {about: "Heads a box beside the cells, in which full is written"}
  shape: {default: square, choices: [square, round]}
  across: {default: 15, about: "How many cells stand in a row: 5, 10, 15 and so on"}

let:
  cells: max(size ?? full ?? 10, full ?? 0)
  usable: full ?? cells
  clear: left ?? usable
  counted: require(cells in 0..500 and usable in 0..cells, "a track has a whole number of cells, up to 500")
  possible: require((left ?? 0) in 0..usable, "a whole number from 0 to " + string(usable) + " is needed")
  in_fives: require(across >= 5 and across % 5 == 0, "cells are counted in fives")
  edge: 'theme == "fantasy" ? "cut 2mm" : theme == "scifi" ? "cut 0 3mm 0 3mm" : "round 1.5mm"'

above: 8pt
below: 8pt

box:
  valign: middle
  gap: 4.5mm
  row:
    - if: label
      min-width: 18mm
      width: fit
      corners: "{{ edge }}"
      stroke: 0.9pt ink
      padding: 2.4mm 1.5mm 1mm 1.5mm
      align: center
      column:
        - {text: "{{ label }}", style: label, font-size: 7pt, color: ink}
        - {field: "{{ title }} {{ label }}", value: "{{ full }}", style: blank, font-size: 17pt, lines: 1, width: 15mm, height: 11.3mm, valign: middle}
    - if: cells > 0
      grow: 1
      max-width: "{{ across * (large_print ? 10 : 7) }}mm"
      columns: "{{ across / 5 }}"
      gap: 0.8mm 3mm
      grid:
        - each: five in 1..ceil(cells / 5)
          columns: 5
          gap: 0.7mm
          grid:
            - each: n in (five * 5 - 4)..min(five * 5, cells)
              aspect: 1
              layers:
                - inset: 0
                  shape: "{{ shape == 'round' ? 'ellipse' : 'rectangle' }}"
                  corners: round 0.7mm
                  fill: "{{ n > usable and theme != 'plain' and not low_ink ? 'ink 10%' : 'none' }}"
                  stroke: "{{ n <= usable ? '0.6pt muted' : theme == 'plain' or low_ink ? '0.4pt muted dotted' : '0.5pt hairline' }}"
                - {if: n % 5 == 0 and n <= clear, inset: -1mm, text: "{{ n }}", style: sans, font-size: 7pt, lines: 1, color: muted, align: center, valign: middle}
                - {if: n <= clear, inset: 0, field: "{{ title }} {{ n }}", tick: true, style: blank}
                - {if: n > clear and n <= usable, inset: 20%, path: M0 0L100 100M100 0L0 100, stroke: 1.1pt second}
