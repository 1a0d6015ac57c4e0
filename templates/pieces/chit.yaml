kind: piece
about: A ticket, licence or receipt, with lines to write on and a stub to tear off.

settings: {size: 150x58mm}

drawn-for: 140x56mm

slots:
  title: {from: name, about: The heading}
  subtitle: {about: A line under it}
  icon: {about: The emblem}
  color: {from: colour, about: Replaces the theme's accent colour}
  serial: {about: "A number, printed on the chit and on its stub"}
  stub: {about: The text on the stub. There is a stub if there is this or a serial}
  stub-title: {default: "{{ title }}", about: The stub's heading}
  seal: {about: A word or two in a rubber stamp}
  footer: {about: Small print at the foot}
  back: {about: The words or the picture file on the back}

colors:
  accent: "{{ color and theme != 'plain' ? 'readable ' + color : '' }}"
  stamp-ink: theme accent

styles:
  body: {font: typed, font-size: 10pt, leading: 13pt, above: 3pt, below: 3pt}
  serial: {font: typed, font-size: 14pt, color: stamp-ink}

front:
  name: chit
  row:
    - {if: stub != "" or serial != "", use: stub, width: 40mm, stroke-right: 0.7pt muted dashed}
    - {use: ticket, grow: 1}

back:
  name: back
  if: back != ""
  layers:
    - {if: is_picture(back), image: "{{ back }}"}
    - {name: back-text, if: not is_picture(back), text: "{{ back }}", margin: "{{ piece_shape == 'rectangle' ? '7mm' : '19%' }}", style: "{{ letters(back) > 24 ? 'body' : 'display' }}", font-size: "{{ letters(back) > 24 ? 10.5 : 22 }}pt", leading: 115%, color: "{{ letters(back) > 24 ? 'ink' : 'theme accent' }}", align: center, valign: middle}

parts:
  stub:
    name: stub
    padding: 6mm 5mm 5.5mm 5mm
    gap: 3.2mm
    column:
      - {name: stub-title, text: "{{ stub_title }}", style: label, font-size: 7.5pt, leading: 120%, color: accent, max-height: 9mm}
      - {name: serial, text: "{{ serial }}", style: serial, lines: 1}
      - {height: 0.8pt, fill: accent}
      - {name: stub-text, text: "{{ stub }}", grow: 1, font-size: 9pt}
      - if: stub == ""
        grow: 1
        column:
          - {each: n in 1..3, grow: 1, stroke-bottom: 0.5pt muted}

  ticket:
    name: ticket
    padding: 4mm 8mm 6.8mm 8mm
    gap: 2mm
    column:
      - {name: frame, inset: 4mm, corners: cut 2.5mm, stroke: 1.2pt accent}
      - gap: 3.5mm
        row:
          - name: banner
            if: icon
            width: 12mm
            height: 16mm
            polygon: "0 0, 100% 0, 100% 80%, 50% 100%, 0 80%"
            fill: solid
            stroke: 0.6pt accent
            layers:
              - {name: icon, inset: 2mm 1.7mm 4.5mm 1.7mm, icon: "{{ icon }}", color: on-solid}
          - grow: 1
            padding: 4.6mm 0 1mm 0
            gap: 2.8mm
            column:
              - {name: title, text: "{{ title }}", style: display, font-size: 15pt, leading: 105%, color: accent, max-height: 9.5mm}
              - {name: subtitle, text: "{{ subtitle }}", style: label, font-size: 7.5pt, leading: 115%}
          - {name: serial, if: landscape, text: "{{ serial }}", style: serial, lines: 1, max-width: 30%, margin: 4.8mm 0 0 0}
      - {name: serial, if: not landscape, text: "{{ serial }}", style: serial, lines: 1, margin: 1mm 0}
      - grow: 1
        gap: 2.5mm
        row:
          - {name: body, body: true, grow: 1, valign: middle, if: has_body}
          - if: not has_body
            grow: 1
            margin: 0 0 2mm 0
            column:
              - {each: "n in 1..(landscape ? 3 : 6)", grow: 1, stroke-bottom: 0.5pt muted}
          - {if: seal != "" and landscape, use: stamp, place: bottom}
      - {if: seal != "" and not landscape, use: stamp, place: right}
      - {name: footer, text: "{{ footer }}", style: sans, font-size: 7pt, leading: 115%, color: muted, margin: 0.8mm 0 0 0}

  stamp:
    name: seal-frame
    width: 21mm
    height: 13mm
    rotate: -9
    corners: round 1.6mm
    stroke: 1pt stamp-ink
    layers:
      - {inset: 0.8mm, corners: round 1mm, stroke: 0.4pt stamp-ink}
      - {name: seal, text: "{{ seal }}", margin: 1.6mm, style: serial, font-size: 11pt, leading: 105%, case: capitals, align: center, valign: middle}

when:
  - if: landscape and page_width < page_height * 2
    drawn-for: 110x56mm
    change:
      stub: {width: 32mm}
  - if: not landscape
    drawn-for: 66x100mm
    front:
      name: chit
      column:
        - {use: ticket, grow: 1}
        - {if: stub != "" or serial != "", use: stub, width: 100%, height: 34%, stroke-top: 0.7pt muted dashed}
  - if: piece_shape != "rectangle"
    drawn-for: "{{ landscape ? '190x90' : '110x150' }}mm"
    change:
      chit: {width: 62%, height: 66%}
  - if: theme == "scifi"
    colors: {stamp-ink: second}
    styles:
      body: {font: body, font-size: 9pt}
    change:
      frame: {corners: cut 0 4.5mm 0 4.5mm}
      banner: {polygon: "0 0, 100% 0, 100% 72%, 66% 100%, 0 100%"}
