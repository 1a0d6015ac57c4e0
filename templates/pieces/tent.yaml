kind: piece
about: A sign for a table, folded once so that it stands and reads from both sides.
extends: sign

settings: {size: 190x128mm}

drawn-for: 180x124mm

styles:
  body: {font-size: 12pt, above: 3pt, below: 3pt}

front:
  name: tent
  column:
    - {use: side, height: 50%, rotate: 180}
    - {use: side, height: 50%}
    - name: fold
      inset: 0
      layers:
        - {left: 0, width: 12mm, height: 0, stroke-top: 0.5pt muted, dash: 1.6mm 0.8mm}
        - {right: 0, width: 12mm, height: 0, stroke-top: 0.5pt muted, dash: 1.6mm 0.8mm}

parts:
  side:
    name: side
    padding: 10.5mm 15mm
    gap: 8mm
    valign: middle
    row:
      - {use: frame, inset: 6mm}
      - {if: image and landscape, use: picture, width: 43mm, height: 43mm}
      - {if: icon and not image and landscape, use: medallion, width: 43mm, height: 43mm}
      - grow: 1
        gap: 3.6mm
        align: center
        valign: middle
        column:
          - {if: image and not landscape, use: picture, width: 100%, height: 34mm, min-height: 12mm}
          - {if: icon and not image and not landscape, use: medallion, height: 34mm, min-height: 12mm}
          - {name: label, text: "{{ label }}", style: label, font-size: 11pt, leading: 115%, tracking: 20%}
          - {name: title, text: "{{ title }}", style: display, font-size: "{{ subtitle or label or has_body ? 42 : 56 }}pt", leading: 102%, color: accent, max-height: "{{ subtitle or label or has_body ? 19 : 28 }}mm"}
          - {use: rule, width: 80%}
          - {name: subtitle, text: "{{ subtitle }}", style: subtitle, font-size: 16pt, leading: 112%, color: ink, max-height: 10mm}
          - {name: body, body: true}
          - {name: footer, text: "{{ footer }}", style: label, font-size: 8pt, leading: 115%}

when:
  - if: not landscape
    drawn-for: 124x180mm
  - if: piece_shape != "rectangle"
    drawn-for: 290x190mm
    change:
      tent: {width: 62%, height: 66%}
      frame: {shape: rectangle}
