kind: box
about: A step of the customs procedure, with its four outcomes from data/outcomes.csv.

slots:
  title:
  number:
  roll: {about: Who rolls what}

let:
  results: filter(outcomes, .step == number)

wide: true
above: 12pt
below: 12pt

box:
  column:
    - gap: 4mm
      valign: middle
      row:
        - width: 13mm
          height: 11.5mm
          corners: cut 0 2.5mm 0 0
          fill: ink
          align: center
          valign: middle
          gap: 1.8mm
          column:
            - {text: Step, style: label, font-size: 7pt, color: paper}
            - {text: "{{ number }}", style: numeral, font-size: 14pt, color: paper}
        - grow: 1
          gap: 2.6mm
          align: left
          column:
            - {text: "{{ title }}", style: h3, font-size: 13pt}
            - {text: "{{ roll }}"}
    - gap: 2.4mm
      padding: 5mm 0 0 0
      row:
        - {left: 6.5mm, top: 0, width: 0.6pt, height: 2.5mm, fill: ink}
        - {left: 6.5mm, right: 12.5%-1mm, top: 2.5mm, height: 0.6pt, fill: ink}
        - {each: result in results, use: outcome, grow: 1, with: {tone: "{{ index <= 2 ? 'second' : 'accent' }}", strong: "{{ index in [1, 4] }}", rising: "{{ index > 2 }}"}}

parts:
  outcome:
    slots: {tone: accent, strong: false, rising: false}
    column:
      - {left: 50%, top: -2.5mm, width: 0.6pt, height: 2.5mm, fill: ink}
      - height: 7mm
        corners: cut 0 2mm 0 0
        fill: "{{ tone }} {{ strong ? 100 : 13 }}%"
        color: "{{ strong ? 'paper' : tone }}"
        padding: 0 3mm 0 2.5mm
        valign: middle
        row:
          - {text: "{{ result.grade }}", style: label, font-size: 8pt, grow: 1, align: left, color: "{{ strong ? 'paper' : tone }}"}
          - column:
              - each: "n in 1..(strong ? 2 : 1)"
                width: 3mm
                height: 2mm
                fill: "{{ strong ? 'paper' : tone }}"
                polygon: "{{ rising ? '50% 0, 100% 100%, 0 100%' : '0 0, 100% 0, 50% 100%' }}"
      - {grow: 1, padding: 2.8mm 2.5mm, text: "{{ markdown(result.text) }}", font-size: 8.5pt, leading: 11pt, align: left}
      - {margin: 0 2.5mm, padding: 2mm 0 2.4mm 0, stroke-top: 0.4pt hairline, text: "→ {{ result.next }}", font-size: 8.5pt, weight: bold, color: "{{ tone }}", align: left}
      - {inset: 0, corners: cut 0 2mm 0 2mm, stroke: "0.6pt {{ tone }}"}
