kind: box
about: 'A strip of scores, one for each word: "::: ratings Muscle=5 Hit-Points=110".'

slots:
  title:
  split: {default: 0, about: "How many scores stand before a dividing line; the rest are in colour"}

let:
  scores: filter(entries, lower(.key) != "split")

above: 8pt
below: 14pt
breakable: false

box:
  column:
    - {use: outline, inset: 0}
    - min-height: 20mm
      row:
        - each: score in scores
          grow: 1
          padding: 4.4mm 0.5mm 3mm 0.5mm
          gap: 3.6mm
          align: center
          column:
            - {if: index > 1 and index != split + 1, left: 0, top: 3.5mm, bottom: 3.5mm, width: 0.4pt, fill: hairline}
            - {if: index > 1 and index == split + 1, left: 0, top: 0, bottom: 0, width: 0.9pt, fill: accent}
            - {text: "{{ score.value }}", style: numeral, font-size: 24pt, lines: 1, color: "{{ split > 0 and index > split ? 'accent' : 'ink' }}"}
            - {text: "{{ replace(replace(score.key, '-', ' '), '_', ' ') }}", style: label, lines: 2, case: "{{ large_print ? 'as-typed' : '' }}", tracking: "{{ large_print ? '0%' : '' }}"}
