kind: piece
about: A name badge or, if it is not wide, a shield that shows a rank.

settings: {size: 90x55mm}

drawn-for: 86x52mm

slots:
  title: {from: name, about: The name or the rank}
  subtitle: {about: A line under it}
  icon: {about: The emblem}
  image: {about: "A picture file, such as a portrait, in place of the emblem"}
  value: {about: "A number, such as a level, in place of the emblem"}
  color: {from: colour, about: Replaces the theme's accent colour}
  footer: {about: "The last line, such as a group"}
  corner: {about: "A few words at the end of the last line, such as pronouns"}
  back: {about: The words or the picture file on the back}

colors:
  accent: "{{ color and theme != 'plain' ? 'readable ' + color : '' }}"
  pattern: accent 11%

styles:
  body: {font-size: 9.5pt, leading: 118%, above: 2pt, below: 2pt}

front:
  name: badge
  padding: 4mm 8.5mm 7.2mm 8.5mm
  gap: 3mm
  column:
    - {name: frame, inset: 4mm, corners: cut 2.5mm, stroke: 1.2pt accent}
    - grow: 1
      gap: 4.5mm
      row:
        - {if: image, use: portrait, width: 23mm, height: 100%, max-height: 29mm, margin: 3mm 0 0 0, place: top}
        - {if: value != "" or icon and not image, use: banner}
        - grow: 1
          padding: 4mm 0 0.8mm 0
          gap: "{{ has_body ? 2.8 : 4.3 }}mm"
          align: "{{ icon or image or value != '' ? 'left' : 'center' }}"
          valign: middle
          column:
            - {name: title, text: "{{ title }}", style: display, font-size: "{{ subtitle or has_body or icon or image or value != '' ? 26 : 34 }}pt", leading: 102%, color: ink, min-height: "{{ letters(title) > 16 ? 6.5 : 3.4 }}mm", max-height: 17mm, valign: middle}
            - {name: subtitle, text: "{{ subtitle }}", style: subtitle, font-size: 13pt, leading: 110%, color: ink, max-height: 9mm}
            - {if: not subtitle and not has_body and not footer and not corner, use: rule}
            - {name: body, body: true}
    - name: foot
      if: footer != "" or corner != ""
      padding: 3.4mm 0 0 0
      stroke-top: 0.6pt ornament
      gap: 3mm
      align: right
      valign: baseline
      row:
        - {name: footer, text: "{{ footer }}", style: label, font-size: 9pt, leading: 115%, color: accent, grow: 1, align: left, max-height: 5mm}
        - {name: corner, text: "{{ corner }}", style: sans, font-size: 9pt, leading: 115%, color: muted, max-width: 40%, align: right}

back:
  name: back
  if: back != ""
  layers:
    - {if: is_picture(back), image: "{{ back }}"}
    - {name: back-text, if: not is_picture(back), text: "{{ back }}", margin: "{{ piece_shape == 'rectangle' ? '6mm' : '19%' }}", style: "{{ letters(back) > 24 ? 'body' : 'display' }}", font-size: "{{ letters(back) > 24 ? 10.5 : 22 }}pt", leading: 115%, color: "{{ letters(back) > 24 ? 'ink' : 'theme accent' }}", align: center, valign: middle}

parts:
  portrait: {name: image, image: "{{ image }}", focus: 50% 30%, stroke: 0.6pt accent}

  banner:
    name: banner
    width: 16mm
    max-height: 33mm
    place: top
    height: 100%
    polygon: "0 0, 100% 0, 100% 100%, 50% 100%-4.5mm, 0 100%"
    fill: solid
    stroke: 0.6pt accent
    padding: 2mm 2mm 6.5mm 2mm
    gap: 2mm
    color: on-solid
    align: center
    valign: middle
    column:
      - {name: icon, icon: "{{ icon }}", height: 12mm, min-height: 5mm}
      - {name: value, text: "{{ value }}", style: numeral, font-size: 24pt, lines: 1}

  rule:
    width: 32mm
    max-width: 100%
    height: 2.4mm
    layers:
      - {height: 0.6pt, fill: ornament}
      - {width: 2.4mm, shape: diamond, fill: accent, place: center}

  crest:
    name: crest
    layers:
      - {name: wreath, if: value != "" or not icon and not image, icon: laurels, color: ornament}
      - if: value != ""
        inset: 20% 0 26% 0
        gap: 1mm
        align: center
        valign: middle
        column:
          - {if: image, use: portrait, width: 5mm, height: 5mm, shape: ellipse}
          - {name: icon, if: icon != "laurels" and not image, icon: "{{ icon }}", height: 5mm, min-height: 2mm, color: accent}
          - {name: value, text: "{{ value }}", width: 11mm, style: numeral, font-size: "{{ letters(value) < 2 ? 24 : letters(value) == 2 ? 17 : 12 }}pt", lines: 1, color: accent}
      - {if: value == "" and image, use: portrait, aspect: 1, shape: ellipse}
      - {name: icon, if: value == "" and not image, inset: 6%, icon: "{{ icon }}", color: accent}
      - {if: value == "" and not icon and not image, inset: 30% 0 34% 0, shape: star 4 30%, fill: accent}

  ribbon:
    name: ribbon
    min-height: 9.6mm
    padding: 1.6mm 4.5mm
    polygon: "0 0, 100% 0, 100%-2.2mm 50%, 100% 100%, 0 100%, 2.2mm 50%"
    fill: solid
    stroke: 0.6pt accent
    layers:
      - {name: title, text: "{{ title }}", style: display, font-size: 18pt, leading: 102%, max-height: 9mm, color: on-solid, align: center, valign: middle}

  notes:
    name: notes
    gap: 1.8mm
    align: center
    column:
      - {name: subtitle, text: "{{ subtitle }}", style: sans, weight: bold, font-size: 9pt, leading: 108%}
      - {name: body, body: true, font-size: 8pt}
      - {name: footer, text: "{{ footer }}", style: label, font-size: 7pt, leading: 112%}
      - {name: corner, text: "{{ corner }}", style: sans, font-size: 7pt, leading: 112%, color: muted}

when:
  - if: page_width < page_height * 1.25 or piece_shape != "rectangle"
    drawn-for: 55x55mm
    front:
      name: badge
      padding: 4mm
      column:
        - name: top
          height: 51%
          min-height: 11mm
          margin: 0 4mm
          layers:
            - {name: pattern, shape: rays 20, fill: pattern}
            - {use: crest, margin: 2mm}
        - name: frame
          inset: 4mm 8mm
          # The shield's point is blunter where there is more to read.
          polygon: "0 0, 100% 0, 100% 100%-{{ has_body or corner or letters(subtitle) > 12 or letters(footer) > 8 ? 3 : 11 }}mm, 50% 100%, 0 100%-{{ has_body or corner or letters(subtitle) > 12 or letters(footer) > 8 ? 3 : 11 }}mm"
          stroke: 1.2pt accent
        - {use: ribbon}
        - {use: notes, grow: 1, padding: 2.2mm 6.5mm 4.6mm 6.5mm, valign: middle}

  - if: piece_shape != "rectangle"
    drawn-for: "{{ piece_shape == 'round' ? '58x58' : '66x57' }}mm"
    front:
      name: badge
      layers:
        - {inset: 3mm, shape: piece, stroke: 1.2pt accent}
        - width: 50mm
          height: 50mm
          padding: 2mm 0 4mm 0
          gap: 1.8mm
          valign: middle
          column:
            - {use: crest, height: "{{ subtitle or footer or has_body ? 17 : 23 }}mm", min-height: 9mm}
            - {use: ribbon, margin: 0 1.5mm}
            - {use: notes, min-height: 3mm, margin: 0.4mm 9mm 0 9mm}

  - if: low_ink or theme == "plain"
    colors: {pattern: none}

  - if: theme == "scifi"
    change:
      frame: {corners: cut 0 4.5mm 0 4.5mm}
      banner: {polygon: "0 0, 100% 0, 100% 100%-5mm, 100%-5mm 100%, 0 100%", padding: 2mm 2mm 4mm 2mm}
      foot: {stroke-top: 0.6pt hairline}
      pattern: {shape: rings 2.4mm}
      wreath: {layers: [{aspect: 1, shape: hexagon, fill: paper, stroke: 1.5pt ornament, offset: 0 -3%}]}
      ribbon: {polygon: "2.5mm 0, 100% 0, 100%-2.5mm 100%, 0 100%"}
    parts:
      rule: {width: 14mm, height: 1.4mm, polygon: "1mm 0, 100% 0, 100%-1mm 100%, 0 100%", fill: ornament}

  - if: theme == "plain"
    colors: {ornament: ink}
    parts:
      rule: {width: 32mm, max-width: 100%, height: 1pt, fill: ink}
