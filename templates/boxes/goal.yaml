kind: box
about: A numbered aim or step, with what it is worth.

slots:
  title:
  number: {about: The number on its tag}
  icon: {about: An icon in place of the number}
  reward: {about: A figure at the right}
  unit: {about: A word under the figure}

styles:
  run-in: {italic: false}

above: 6pt
below: 6pt
breakable: false

box:
  gap: 3mm
  row:
    - {use: tag, with: {symbol: "{{ icon }}", numeral: "{{ number }}"}, width: 6mm, height: 8mm, place: top, margin: 0.7mm 0 0 0}
    - grow: 1
      column:
        - {name: title, text: "{{ title }}", weight: bold, align: left, margin: 1.2mm 0 1.2mm 0}
        - {name: body, body: true, align: left}
    - if: reward != ""
      min-width: 15mm
      padding: 1.2mm 0 0 0
      gap: 2mm
      align: right
      column:
        - {name: reward, text: "{{ reward }}", style: numeral, font-size: 13pt, color: accent}
        - {name: unit, text: "{{ unit }}", style: label, font-size: 7pt, tracking: 6%}
