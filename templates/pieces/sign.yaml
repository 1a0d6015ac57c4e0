kind: piece
about: A sign for a door or a wall, one to a sheet.

settings: {size: 260x180mm}

drawn-for: "{{ landscape ? '240x170' : '170x220' }}mm"

slots:
  title: {from: name, about: The name of the place}
  subtitle: {about: A line under it}
  label: {about: A word or two above it}
  icon: {about: The emblem}
  image: {about: A picture file in place of the emblem}
  color: {from: colour, about: Replaces the theme's accent colour}
  footer: {about: A line at the foot}
  back: {about: The words or the picture file on the back}

colors:
  accent: "{{ color and theme != 'plain' ? 'readable ' + color : '' }}"

styles:
  body: {font-size: 20pt, leading: 125%, above: 8pt, below: 8pt}

front:
  name: sign
  padding: 17mm 22mm
  gap: 8mm
  align: center
  valign: middle
  column:
    - {use: frame, inset: 6mm}
    - {if: image, use: picture, width: 100%, height: "{{ landscape ? 70 : 96 }}mm", min-height: 26mm}
    - {if: icon and not image, use: medallion, height: "{{ landscape ? 70 : 96 }}mm", min-height: 26mm}
    - {name: label, text: "{{ label }}", style: label, font-size: 18pt, leading: 120%, tracking: 20%}
    - {name: title, text: "{{ title }}", style: display, font-size: "{{ icon or image or has_body ? 68 : 88 }}pt", leading: 104%, color: accent, max-height: "{{ icon or image or has_body ? 44 : 80 }}mm"}
    - {use: rule, width: 60%}
    - {name: subtitle, text: "{{ subtitle }}", style: subtitle, font-size: 24pt, leading: 118%, color: ink, max-height: 28mm}
    - {name: body, body: true}
    - {name: footer, text: "{{ footer }}", style: label, font-size: 13pt, leading: 120%}

back:
  name: back
  if: back != ""
  layers:
    - {if: is_picture(back), image: "{{ back }}"}
    - {name: back-text, if: not is_picture(back), text: "{{ back }}", margin: "{{ piece_shape == 'rectangle' ? '20mm' : '19%' }}", style: "{{ letters(back) > 24 ? 'body' : 'display' }}", font-size: "{{ letters(back) > 24 ? 20 : 68 }}pt", leading: 115%, color: "{{ letters(back) > 24 ? 'ink' : 'theme accent' }}", align: center, valign: middle}

parts:
  picture: {name: image, image: "{{ image }}", fit: contain}

  frame:
    name: frame
    layers:
      - {corners: step 4mm, stroke: 1.8pt accent}
      - {inset: 1.6mm, corners: step 4mm, stroke: 0.5pt ornament}
      - {left: 0, top: 0, width: 2.4mm, height: 2.4mm, fill: ornament}
      - {right: 0, top: 0, width: 2.4mm, height: 2.4mm, fill: ornament}
      - {left: 0, bottom: 0, width: 2.4mm, height: 2.4mm, fill: ornament}
      - {right: 0, bottom: 0, width: 2.4mm, height: 2.4mm, fill: ornament}

  medallion:
    name: medallion
    aspect: 1
    layers:
      - name: halo
        layers:
          - {around: 16, top: 0, width: 3%, height: 15%, fill: ornament, polygon: "50% 0, 100% 100%, 0 100%"}
          - rotate: 11.25
            layers:
              - {around: 16, top: 6%, width: 2.4%, height: 9%, fill: ornament, polygon: "50% 0, 100% 100%, 0 100%"}
          - {inset: 18%, shape: ellipse, fill: solid, stroke: 1pt accent}
          - {inset: 20.5%, shape: ellipse, stroke: 0.5pt on-solid}
      - {name: icon, inset: 30%, icon: "{{ icon }}", color: on-solid}

  rule:
    name: rule
    height: 3.6mm
    valign: middle
    gap: 1.2mm
    row:
      - {grow: 1, height: 0.6mm, fill: ornament, polygon: "0 50%, 100% 0, 100% 100%"}
      - {width: 1.8mm, height: 1.8mm, shape: diamond, fill: ornament}
      - {width: 3.6mm, height: 3.6mm, shape: diamond, fill: accent}
      - {width: 1.8mm, height: 1.8mm, shape: diamond, fill: ornament}
      - {grow: 1, height: 0.6mm, fill: ornament, polygon: "0 0, 100% 50%, 0 100%"}

when:
  - if: theme == "scifi"
    change:
      frame:
        layers:
          - {corners: cut 0 9mm 0 9mm, stroke: 1.8pt accent}
          - {left: 0, top: 0, width: 34mm, height: 2.6mm, polygon: "0 0, 100% 0, 100%-2.6mm 100%, 0 100%", fill: accent}
          - {right: 0, bottom: 0, width: 34mm, height: 2.6mm, polygon: "2.6mm 0, 100% 0, 100% 100%, 0 100%", fill: ornament}
      halo:
        layers:
          - {shape: hexagon, stroke: 0.8pt accent}
          - {inset: 6%, shape: hexagon, fill: solid, stroke: 1pt accent}
      icon: {inset: 24%}
      rule:
        height: 2.4mm
        gap: 0.4mm
        row:
          - {grow: 1, height: 1pt, fill: accent, margin: 0 2mm 0 0}
          - {each: n in 1..5, width: 3mm, fill: ornament, polygon: "45% 0, 100% 0, 55% 100%, 0 100%"}
          - {grow: 1, height: 1pt, fill: accent, margin: 0 0 0 2mm}
  - if: theme == "plain"
    change:
      frame: {layers: [], stroke: 2.5pt ink}
      halo: {if: false}
      icon: {inset: 8%, color: ink}
      label: {tracking: 0}
      # The tails of small letters must clear the rule.
      title: {margin: 0 0 2mm 0}
      rule: {row: [], height: 1.5pt, fill: ink}
  - if: piece_shape != "rectangle"
    drawn-for: 240mm
    change:
      sign: {padding: 19% 20%}
      frame: {layers: [], shape: piece, stroke: 1.8pt accent}
