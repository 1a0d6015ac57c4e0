kind: theme
about: Teal and signal orange, with cut corners and a technical sans.

colors:
  ink: "#14222E"
  paper: "#FFFFFF"
  accent: "#006D7C"
  second: "#C8480F"
  ornament: "#C8480F"
  muted: "#566873"
  hairline: "#B4C6CC"
  panel: "#E8F3F5"
  solid: accent          # large fills, which "ink: low" empties
  on-solid: paper
  red: "#B92B27"
  orange: "#C8480F"
  yellow: "#F2C230"
  green: "#2F6B3C"
  teal: "#006D7C"
  blue: "#1F5276"
  purple: "#573278"
  brown: "#7A5A16"

fonts:
  body: Exo 2
  display: Oxanium
  sans: Exo 2
  numerals: Oxanium
  typed: Source Code Pro
  mono: Source Code Pro

styles:
  body: {font: body, font-size: 9.5pt, leading: 13.5pt, color: ink, align: left, hyphenate: false, above: 5pt, below: 5pt}
  run-in: {weight: bold}
  sans: {font-size: 94%, align: left}
  label: {font-size: 7.5pt, leading: 10pt, weight: bold, case: capitals, tracking: 10%, color: muted}
  display: {font: display, weight: bold, leading: 112%, case: capitals, tracking: 3%, color: ink}
  numeral: {font: numerals, weight: bold}
  subtitle: {italic: true, font-size: 120%, color: muted}
  chapter: {like: display, font-size: 34pt, leading: 110%}

  h1: {like: display, font-size: 18pt, align: left, above: 22pt, below: 8pt, rule: 1.5pt accent, padding: 0 0 2pt 0}
  h2: {like: display, font-size: 12pt, leading: 15pt, color: accent, align: left, above: 14pt, below: 6pt, rule: 0.6pt accent, padding: 0 0 1pt 0, marker: "▰", marker-color: ornament}
  h3: {font: display, font-size: 11.5pt, leading: 14pt, weight: bold, align: left, above: 10pt, below: 2pt}
  h4: {weight: bold, color: second, align: left, above: 8pt, below: 1pt}
  h5: {weight: bold, italic: true, align: left, above: 7pt, below: 1pt}
  h6: {like: label, leading: 12pt, above: 7pt, below: 1pt}

  list: {above: 5pt, below: 5pt, indent: 5mm, padding: 1pt 0 0 0.5mm, marker: "▸", marker-color: ornament}
  list-2: {like: list, above: 1pt, below: 1pt, indent: 4.5mm, marker: "–"}
  list-number: {font: numerals, weight: bold, color: accent}
  term: {weight: bold, color: accent, above: 5pt, indent: 4mm}
  quote: {italic: true, above: 7pt, below: 7pt, padding: 0.5mm 0 0.5mm 4mm, rule: 1.5pt accent}
  code: {font: mono, font-size: 7.5pt, leading: 10.5pt, above: 7pt, below: 7pt, padding: 2mm 2.5mm, fill: panel}
  mono: {font: mono, font-size: 95%}
  highlight: {fill: second 20%}
  link: {color: accent}
  reference: {color: accent, weight: bold}
  icon: {color: accent}
  rule: {above: 9pt, below: 9pt, rule: 0.6pt hairline}
  caption: {like: sans, italic: true, color: muted, above: 4pt, below: 8pt}
  picture: {like: sans, color: muted, above: 8pt, below: 8pt, rule: 0.5pt hairline}
  footnote: {font-size: 7.5pt, leading: 10pt, above: 9pt, below: 2pt, rule: 0.4pt hairline, marker-color: second}
  blank: {font: typed, font-size: 10pt, leading: 7.2mm, color: accent, rule: 0.5pt muted}
  changed: {rule: 1.5pt second, indent: 2.5mm}

  table: {above: 9pt, below: 10pt, rule: 0.9pt ink}
  table-cell: {font-size: 8.5pt, leading: 11pt, figures: tabular, padding: 1.1mm 2mm, rule: 0.4pt hairline}
  table-head: {like: label, font-size: 7pt, color: accent, padding: 1.1mm 2mm, rule: 0.9pt ink, marker: open}
  table-group: {like: label, font-size: 7pt, color: on-solid, fill: solid, align: center, padding: 0.8mm 2mm}
  table-row-head: {like: table-cell, weight: bold}
  table-stripe: {fill: panel}
  table-caption: {like: display, font-size: 10pt, tracking: 6%, align: left, below: 3pt}
  table-label: {like: label, font-size: 7pt, color: second}
  table-key: {like: table-cell, font-size: 8pt, above: 7pt}
  good: {like: table-cell, weight: bold, align: center, fill: "#A9D3DA", rule: none}
  bad: {like: good, italic: true, fill: "#F9E4DA", color: "#A63A0A"}
  chance: {like: good, fill: "#F3DFA8"}
  heavy: {like: good, fill: ink, color: paper}
  outlined: {like: good, fill: none, rule: 0.9pt ink}
  band: {like: table-group, fill: second, color: paper}
  faint: {like: table-cell, align: center, color: muted, rule: none}

  contents: {padding: 0 0 0 14mm}
  contents-1: {like: display, font-size: 12pt, color: accent, above: 12pt, below: 3pt, rule: 0.6pt accent}
  contents-2: {font-size: 110%, leading: 160%, marker: ".", marker-color: hairline}
  contents-3: {indent: 5mm, marker: ".", marker-color: hairline}
  index: {like: sans, indent: 4mm}
  index-letter: {like: display, font-size: 12pt, color: second, above: 9pt, below: 2pt}

  statblock: {like: sans, above: 9pt, below: 9pt, padding: 3mm 4mm, rule: 0.9pt ink}
  statblock-name: {like: display, font-size: 12pt, align: left, below: 3pt, rule: 0.6pt accent}
  statblock-head: {like: label, color: accent, above: 7pt, below: 2pt, rule: 0.4pt hairline}

  box-title: {like: display, font-size: 9.5pt, leading: 12pt, tracking: 6%, color: accent}
  box-text: {like: sans, above: 4pt, below: 4pt}
  example: {like: box-text}
  aside: {like: box-text, padding: 4mm, fill: panel, rule: 0.9pt accent}
  aside.h2: {like: box-title, align: left, above: 15pt, below: 4pt}
  aside.h3: {like: aside.h2}
  aside.table: {above: 2pt, below: 4pt}
  aside.table-cell: {like: table-cell, padding: 0.9mm 0.5mm}
  aside.table-head: {like: label, padding: 0.9mm 0.5mm}
  aside.table-stripe: {fill: none}

words:
  en: {example: Example, secret: Secret, pack: Pack}

when:
  - if: page_width < 170
    styles:
      body: {font-size: 8.5pt, leading: 12pt}
      chapter: {font-size: 25pt}
      label: {font-size: 7pt}
      h3: {font-size: 10.5pt, leading: 13pt}
  - if: large_print
    styles:
      label: {case: as-typed, tracking: 0%, color: ink}
      subtitle: {font-size: 105%, color: ink}
  - if: low_ink
    colors: {panel: none, solid: paper, on-solid: accent}
    styles:
      table-group: {rule: 0.6pt accent}
      band: {fill: none, color: second, rule: 0.6pt second}
      good: {fill: none, rule: 0.9pt accent}
      bad: {fill: none, rule: none}
      chance: {fill: none, rule: 0.6pt second}
      heavy: {fill: none, color: ink, rule: 1.5pt ink}

parts:
  # Ornaments

  hazard:
    height: 2mm
    valign: middle
    gap: 0.3mm
    row:
      - {grow: 1, height: 1.2pt, fill: accent, place: bottom, margin: 0 1.2mm 0 0}
      - {each: n in 1..7, width: 2.3mm, height: 2mm, fill: ornament, polygon: "45% 0, 100% 0, 55% 100%, 0 100%"}

  reticle:
    slots: {tone: accent}
    layers:
      - {inset: 12%, shape: ellipse, stroke: "1.2pt {{ tone }}"}
      - {around: 4, top: 0, width: 4%, height: 28%, fill: "{{ tone }}"}
      - {inset: 41%, shape: diamond, fill: "{{ tone }}"}

  tile:
    slots: {symbol: "", numeral: ""}
    polygon: "0 0, 81% 0, 100% 19%, 100% 100%, 19% 100%, 0 81%"
    fill: solid
    stroke: 0.6pt accent
    layers:
      - {if: symbol, inset: 18%, icon: "{{ symbol }}", color: on-solid}
      - {if: not symbol and numeral, inset: 10%, text: "{{ numeral }}", style: chapter, lines: 1, color: on-solid, align: center, valign: middle}
      - {if: not symbol and not numeral, inset: 18%, use: reticle, with: {tone: on-solid}}

  # Parts that every theme has

  tag:
    slots: {symbol: "", numeral: ""}
    layers:
      - top: 0
        left: 0
        right: 0
        aspect: 1
        polygon: "0 0, 78% 0, 100% 22%, 100% 100%, 22% 100%, 0 78%"
        fill: solid
        stroke: 0.5pt accent
        layers:
          - {if: symbol, inset: 16%, icon: "{{ symbol }}", color: on-solid}
          - {if: not symbol and numeral, inset: 4%, text: "{{ numeral }}", style: numeral, lines: 1, color: on-solid, align: center, valign: middle}
          - {if: not symbol and not numeral, inset: 34%, shape: diamond, fill: on-solid}

  title-page:
    slots: {cover_lead: "", cover_name: "", cover_ribbon: ""}
    padding: "{{ page_width * 0.08 }}mm"
    align: left
    column:
      - grow: 1
        corners: "cut 0 {{ page_width * 0.11 }}mm 0 {{ page_width * 0.11 }}mm"
        fill: solid
        stroke: 1.2pt accent
        align: center
        layers:
          - {text: "{{ label }}", align: left, style: label, font-size: 120%, tracking: 18%, color: on-solid, left: 7mm, top: 7mm, right: 16%}
          - width: "{{ min(page_width * 0.6, page_height * 0.38) }}mm"
            height: "{{ min(page_width * 0.6, page_height * 0.38) }}mm"
            layers:
              - {around: 72, top: 0, width: 0.35%, height: 2.2%, fill: on-solid}
              - {around: 4, top: -2%, width: 1%, height: 8%, fill: on-solid}
              - {inset: 9%, shape: ellipse, stroke: 0.6pt on-solid}
              - {if: icon, inset: 24%, icon: "{{ icon }}", color: on-solid}
              - {if: not icon, inset: 22%, use: reticle, with: {tone: on-solid}}
      - {height: 4%}
      - {text: "{{ cover_lead }}", style: display, font-size: "{{ page_width * 0.12 }}pt", color: second, lines: 1, margin: 0 0 5mm 0}
      - {text: "{{ cover_name }}", style: display, font-size: "{{ page_width * 0.3 }}pt", leading: 105%, max-height: 17%}
      - {use: hazard, margin: 6mm 0 0 0}
      - {text: "{{ cover_ribbon }}", style: display, font-size: "{{ page_width * 0.1 }}pt", color: accent, max-height: 6%, margin: 6mm 0 0 0}
      - {text: "{{ subtitle }}", style: subtitle, font-size: 115%, max-height: 8%, margin: 5mm 0 0 0}
      - {height: 5%}
      - gap: 6mm
        valign: bottom
        row:
          - {text: "{{ credits }}", color: muted, grow: 1}
          - {text: "{{ edition }}", style: label, color: second, max-width: 40%}

  masthead:
    padding: 0 0 6mm 0
    gap: 4mm
    row:
      - {if: icon, use: tile, with: {symbol: "{{ icon }}"}, width: 18mm, height: 18mm, place: top}
      - grow: 1
        gap: 2.6mm
        align: left
        column:
          - {text: "{{ label }}", style: label, color: second}
          - {text: "{{ title }}", style: chapter, font-size: 75%, max-height: 28mm}
          - {text: "{{ subtitle }}", style: subtitle}
          - {grow: 1}
          - {use: hazard, margin: -2mm 0 0 0}

  chapter-opener:
    padding: "0 0 {{ page_width < 170 ? 5 : 9 }}mm 0"
    align: left
    column:
      - gap: 4mm
        row:
          - use: tile
            with: {symbol: "{{ chapter_icon }}", numeral: "{{ chapter_number }}"}
            width: "{{ page_width < 170 ? 19 : 25 }}mm"
            height: "{{ page_width < 170 ? 19 : 25 }}mm"
            place: top
          - grow: 1
            padding: 1mm 0 0 0
            align: left
            column:
              - {text: "{{ chapter_label }}", style: label, font-size: 110%, color: second, margin: 0 0 3mm 0}
              - {grow: 1}
              - {text: "{{ chapter }}", style: chapter, max-height: 22mm}
              - {grow: 1}
              - {use: hazard, margin: 3mm 0 0 0}
      - {text: "{{ chapter_subtitle }}", style: subtitle, margin: 5mm 0 0 0}

  contents-heading:
    padding: 2mm 0 2mm 0
    gap: 4mm
    align: left
    column:
      - {text: "{{ words.contents }}", style: chapter}
      - {use: hazard}

  contents-line:
    padding: 6mm 0 1.6mm 0
    column:
      - {if: chapter_icon, use: tag, with: {symbol: "{{ chapter_icon }}"}, left: -14mm, top: 4mm, width: 9mm, height: 9mm}
      - valign: baseline
        gap: 2.5mm
        padding: 0 0 2mm 0
        stroke-bottom: 0.6pt accent
        row:
          - {if: chapter_number, text: "{{ chapter_number }}", style: contents-1, color: second}
          - {text: "{{ chapter }}", style: contents-1, grow: 1, align: left}
          - {text: "{{ page }}", style: contents-1, color: second}

  running-head: {if: false}

  running-foot:
    slots: {running_title: ""}
    layers:
      - left: 0
        right: 0
        top: 28%
        min-height: 5mm
        stroke-top: 0.4pt hairline
        valign: middle
        gap: 2mm
        row:
          - if: left_page
            min-width: 11mm
            min-height: 5mm
            padding: 1mm 3mm 1mm 1.5mm
            polygon: "0 0, 100% 0, 100%-2.4mm 100%, 0 100%"
            fill: solid
            stroke: 0.4pt accent
            layers:
              - {text: "{{ page }}", style: numeral, font-size: 8.5pt, color: on-solid, align: center, valign: middle}
          - {text: "{{ left_page or not chapter ? running_title : chapter }}", style: label, grow: 1, lines: 2, margin: 1mm 0 0 0, align: "{{ left_page ? 'left' : 'right' }}"}
          - if: not left_page
            min-width: 11mm
            min-height: 5mm
            padding: 1mm 1.5mm 1mm 3mm
            polygon: "0 0, 100% 0, 100% 100%, 2.4mm 100%"
            fill: solid
            stroke: 0.4pt accent
            layers:
              - {text: "{{ page }}", style: numeral, font-size: 8.5pt, color: on-solid, align: center, valign: middle}

  banner:
    margin: 0 0 6mm 0
    gap: 6mm
    row:
      - if: icon
        use: tile
        with: {symbol: "{{ icon }}"}
        width: "{{ page_width < 170 ? 24 : 33 }}mm"
        height: "{{ page_width < 170 ? 24 : 33 }}mm"
        place: top
      - grow: 1
        align: left
        gap: 4mm
        padding: 1mm 0 0 0
        column:
          - {text: "{{ label }}", style: label, font-size: 115%, color: second}
          - {text: "{{ title }}", style: chapter, font-size: 92%, max-height: 17mm}
          - {text: "{{ subtitle }}", style: subtitle}
          - {grow: 1, margin: -4mm 0 0 0}
          - {use: hazard}

  plaque:
    corners: cut 0 9mm 0 9mm
    stroke: 1.5pt accent

  divider: {use: hazard}

  note-frame:
    corners: cut 0 2.5mm 0 2.5mm
    stroke: 0.6pt accent

  outline:
    corners: cut 0 3mm 0 3mm
    stroke: 0.9pt accent
