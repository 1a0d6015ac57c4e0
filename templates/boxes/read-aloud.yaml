kind: box
about: Words to be read to the players.

slots:
  title:

above: 10pt
below: 10pt

box:
  padding: 3.2mm 5mm
  stroke-left: 0.9pt accent
  stroke-right: 0.9pt accent
  fill: panel
  column:
    - {if: first, left: -0.9mm, top: -0.9mm, width: 1.8mm, height: 1.8mm, shape: diamond, fill: accent}
    - {if: first, right: -0.9mm, top: -0.9mm, width: 1.8mm, height: 1.8mm, shape: diamond, fill: accent}
    - {if: last, left: -0.9mm, bottom: -0.9mm, width: 1.8mm, height: 1.8mm, shape: diamond, fill: accent}
    - {if: last, right: -0.9mm, bottom: -0.9mm, width: 1.8mm, height: 1.8mm, shape: diamond, fill: accent}
    - {name: title, if: first and title, text: "{{ title }}", style: label, color: accent, align: left, margin: 0.6mm 0 1.6mm 0}
    - {name: body, body: true, style: example}
