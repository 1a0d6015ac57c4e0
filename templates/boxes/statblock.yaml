kind: box
about: 'A character or creature. Words that are not slots are its scores: "STR=9 DEX=12".'

slots:
  title:
  subtitle:
  icon:
  corner: {about: "A few words at the top right, such as a level"}

let:
  scores: filter(entries, lower(.key) not in ["title", "subtitle", "icon", "corner"])

above: 10pt
below: 10pt

box:
  column:
    - if: first and title
      min-height: "{{ subtitle or icon ? 15 : 10 }}mm"
      stroke-bottom: 0.6pt accent
      valign: middle
      padding: 2.5mm 4mm
      gap: 3mm
      row:
        - {if: icon, icon: "{{ icon }}", width: 10mm, height: 10mm, color: accent}
        - grow: 1
          gap: 2.4mm
          align: left
          column:
            - {name: title, text: "{{ title }}", style: display, font-size: 13pt}
            - {name: subtitle, text: "{{ subtitle }}", style: sans, italic: true, color: muted}
        - {name: corner, text: "{{ corner }}", style: label, color: second, max-width: 30%, align: right}
    - if: first and len(scores) > 0
      min-height: 14mm
      fill: panel
      padding: 0 1mm
      stroke-bottom: 0.4pt hairline
      row:
        - each: score in scores
          grow: 1
          padding: 2.5mm 0.5mm
          gap: 2.4mm
          align: center
          valign: middle
          column:
            - {if: index > 1, left: 0, top: 2.5mm, bottom: 2.5mm, width: 0.4pt, fill: hairline}
            - {text: "{{ replace(replace(score.key, '-', ' '), '_', ' ') }}", style: label, lines: 2}
            - {text: "{{ score.value }}", style: numeral, font-size: 14pt, lines: 1}
    - padding: 3mm 4mm
      column:
        - {name: body, body: true, style: box-text}
    - {use: outline, inset: 0}
