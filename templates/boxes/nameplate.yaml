kind: box
about: The top of a character sheet, with an emblem, a title and lines to write on.
extends: fields

slots:
  title: {default: "{{ kit_title }}"}
  label: {about: A few words at the right}
  icon: {about: The emblem}

wide: true
above: 0pt
below: 12pt

parts:
  emblem:
    layers:
      - {inset: 6%, corners: "{{ theme == 'scifi' ? 'cut 0 4mm 0 4mm' : 'round 2mm' }}", stroke: 0.9pt accent}
      - {inset: 20%, icon: "{{ icon }}", color: accent}

box:
  gap: 5mm
  valign: middle
  row:
    - {if: icon, use: emblem, width: "{{ min(page_width / 7, 30) }}mm", height: "{{ min(page_width / 7, 30) }}mm"}
    - grow: 1
      gap: 6mm
      padding: 1.5mm 0 1mm 0
      column:
        - valign: baseline
          gap: 4mm
          row:
            - {name: title, text: "{{ title }}", style: display, font-size: 25pt, lines: "{{ large_print ? 2 : 1 }}", grow: 1, align: left}
            - {name: label, text: "{{ label }}", style: label, tracking: 16%, max-width: 35%, align: right}
        - {use: write-in-lines}

when:
  - if: theme == "fantasy"
    parts:
      emblem: {use: medallion, with: {symbol: "{{ icon }}"}}
