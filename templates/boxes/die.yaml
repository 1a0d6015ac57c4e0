kind: box
about: The die in the header of a table.

slots:
  die: {about: The die as it is written}
  sides: {default: 0, about: "The number on a single die, or 0"}

box:
  if: not large_print
  layers:
    - {if: sides > 0 and len(die) <= 3, use: die-face, with: {label: "{{ die }}", size: "{{ len(die) < 3 ? 7.5 : 8.5 }}"}}
    - if: sides == 0 or len(die) > 3
      height: 4.6mm
      corners: round 1mm
      fill: "{{ low_ink ? 'paper' : 'second' }}"
      stroke: 0.6pt second
      layers:
        - {text: "{{ die }}", style: table-cell, font-size: 7pt, weight: bold, lines: 1, align: center, valign: middle, color: "{{ low_ink ? 'second' : 'on second' }}"}

parts:
  # A die as it looks from above, so many millimetres high. The roll boxes use it too.
  die-face:
    slots: {label: "", size: 6}
    width: "{{ size * (large_print ? 1.9 : 1) * (sides == 4 ? 1.12 : 1) }}mm"
    height: "{{ size * (large_print ? 1.9 : 1) }}mm"
    layers:
      - {if: sides == 4, use: die-body, inset: 0 0 6% 0, polygon: "50% 0, 100% 100%, 0 100%"}
      - {if: sides == 8, use: die-body, shape: diamond}
      - {if: sides == 10, use: die-body, polygon: "50% 0, 98% 63%, 50% 100%, 2% 63%"}
      - {if: sides == 12, use: die-body, shape: polygon 5}
      - {if: sides == 20, use: die-body, polygon: "50% 0, 94% 25%, 94% 75%, 50% 100%, 6% 75%, 6% 25%"}
      - {if: "sides in [3, 6, 66]", use: die-body, inset: 11%, corners: "round {{ size / 8 }}mm"}
      - {if: "sides not in [3, 4, 6, 8, 10, 12, 20, 66]", use: die-body, inset: 4%, shape: ellipse}
      - left: -3mm
        right: -3mm
        top: "{{ sides == 4 ? 24 : sides == 10 ? 12 : sides == 12 ? 3 : 0 }}%"
        bottom: 0
        text: "{{ label }}"
        style: table-cell
        font-size: "{{ (size > 8 and len(label) < 3 ? 9 : 7) * (large_print ? 1.9 : 1) }}pt"
        weight: bold
        align: center
        valign: middle
        color: "{{ low_ink ? 'second' : 'on second' }}"
  die-body: {inset: 0, fill: "{{ low_ink ? 'paper' : 'second' }}", stroke: 0.6pt second}
