kind: box
extends: die
about: The head of a random table, and the frame round its rows. A roll block fills it in.

slots:
  title:
  odds: {about: Whether the rows show their odds}
  figures: {default: 3, about: The length of the longest range}
  levels: {default: 0, about: The deepest indentation}
  described: {about: Whether names have text beside them}

let:
  step: "max(10, figures * 1.7 + 5) * (large_print ? 1.9 : 1)"
  rule: 'theme == "fantasy" ? "accent" : "ink"'  # as on the theme's other tables

above: 10pt
below: 11pt
breakable: "{{ large_print }}"
# Names, their text and more would crowd a narrow column.
wide: "{{ described and (odds or levels > 0) }}"

styles:
  table: {above: 0, below: 0, rule: none}

box:
  padding: 0 0 0.45pt 0
  stroke-bottom: "0.9pt {{ rule }}"
  column:
    - name: head
      margin: 0 0 0.45pt 0
      padding: 0 2mm 1.2mm 0
      stroke-bottom: "0.9pt {{ rule }}"
      valign: middle
      gap: 1mm
      row:
        - width: "{{ step }}mm"
          min-height: "{{ first ? 8 : 6 }}mm"
          layers:
            - {if: sides > 0 and sides <= 100, use: die-face, with: {label: "{{ sides }}", size: "{{ first ? 8.5 : 6 }}"}}
            - {if: sides == 0 or sides > 100, icon: rolling-dices, width: "{{ first ? 8 : 6 }}mm", height: "{{ first ? 8 : 6 }}mm", color: second}
        - grow: 1
          valign: baseline
          gap: 2.5mm
          row:
            - {name: title, text: "{{ title }}", style: table-caption, weight: bold, align: left}
            - {text: "{{ first ? words.roll + ' ' + die : words.continued }}", style: table-cell, weight: bold, color: second, lines: 1}
        - {if: odds, text: "{{ words.odds }}", style: label, lines: 1, margin: 0 0 0 3mm}
    - {name: body, body: true, style: table-cell}
