kind: piece
about: A sticky label or a tag. It has no border, which would show any drift on a sheet of labels.

settings: {size: 63.5x38.1mm}

drawn-for: "{{ page_width > page_height * 1.25 ? '60x30' : '40x40' }}mm"
safe: "{{ min(page_height, page_width) < 30 ? 1.5 : 2.5 }}mm"

slots:
  title: {from: name, about: The largest words}
  subtitle: {about: A line under the title}
  icon: {about: An emblem beside the words}
  color: {from: colour, about: Replaces the theme's accent colour}
  footer: {about: Small print at the foot}
  back: {about: The words or the picture file on the back}

let:
  wide: page_width > page_height * 1.25 and piece_shape == "rectangle"

colors:
  accent: "{{ color and theme != 'plain' ? 'readable ' + color : '' }}"

styles:
  body: {font-size: 9pt, leading: 120%, above: 2pt, below: 2pt}

front:
  name: label
  padding: 3mm 3.5mm
  gap: 3mm
  valign: middle
  row:
    - {name: icon, if: wide, icon: "{{ icon }}", width: 13mm, height: 13mm, color: accent}
    - grow: 1
      gap: "{{ body_letters > 60 ? 1.5 : 2 }}mm"
      align: "{{ wide and icon ? 'left' : 'center' }}"
      valign: middle
      column:
        - {name: icon, if: not wide, icon: "{{ icon }}", height: 12mm, min-height: 5mm, color: accent}
        - {name: title, text: "{{ title }}", style: display, font-size: "{{ subtitle or has_body or footer ? 14 : 19 }}pt", leading: 106%, color: ink, max-height: 14mm}
        - {use: rule, margin: 0.2mm 0}
        - {name: subtitle, text: "{{ subtitle }}", style: subtitle, font-size: 9.5pt, leading: 112%}
        - {name: body, body: true}
        - {name: footer, text: "{{ footer }}", style: label, font-size: 7pt, leading: 115%, color: accent}

back:
  name: back
  if: back != ""
  layers:
    - {if: is_picture(back), image: "{{ back }}"}
    - {name: back-text, if: not is_picture(back), text: "{{ back }}", margin: "{{ piece_shape == 'rectangle' ? '4mm' : '19%' }}", style: "{{ letters(back) > 24 ? 'body' : 'display' }}", font-size: "{{ letters(back) > 24 ? 9 : 16 }}pt", leading: 115%, color: "{{ letters(back) > 24 ? 'ink' : 'theme accent' }}", align: center, valign: middle}

parts:
  rule:
    name: rule
    width: 70%
    height: 1.4mm
    layers:
      - {height: 0.5pt, fill: ornament}
      - {width: 1.4mm, shape: diamond, fill: accent, place: center}

when:
  - if: theme == "scifi"
    parts:
      rule:
        name: rule
        width: 70%
        height: 0.9mm
        layers:
          - {top: 0, height: 0.5pt, fill: accent}
          - {left: 0, width: 6mm, polygon: "0 0, 100% 0, 86% 100%, 0 100%", fill: ornament}
  - if: theme == "plain"
    parts:
      rule: {name: rule, width: 70%, height: 0.8pt, fill: ink}
  - if: piece_shape != "rectangle"
    drawn-for: "{{ piece_shape == 'round' ? 44 : 48 }}mm"
    change:
      label: {padding: 0, margin: "{{ piece_shape == 'round' ? '17% 15%' : '19% 21%' }}"}
