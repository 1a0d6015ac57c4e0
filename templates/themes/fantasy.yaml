kind: theme
about: Crimson and gold, with inscribed capitals and a bookish serif.

colors:
  ink: "#231F20"
  paper: "#FFFFFF"
  accent: "#8A1C2B"
  second: "#1F5276"
  ornament: "#B68B35"
  muted: "#665E57"
  hairline: "#C8BDAA"
  panel: "#F8F2E4"
  solid: accent          # large fills, which "ink: low" empties
  on-solid: paper
  red: "#A8232D"
  orange: "#B5541A"
  yellow: "#F2C230"
  green: "#2F6B3C"
  teal: "#14666B"
  blue: "#1F5276"
  purple: "#573278"
  brown: "#7A5A16"

fonts:
  body: Alegreya
  display: Cinzel
  sans: Alegreya Sans
  numerals: Alegreya     # Cinzel's 1 looks like an I
  typed: Special Elite
  mono: Source Code Pro

styles:
  body: {font: body, font-size: 10.5pt, leading: 13.5pt, color: ink, align: justify, hyphenate: true, above: 5pt, below: 5pt, indent: 4.2mm}
  run-in: {weight: bold, italic: true}
  drop-cap: {font: display, weight: bold, color: accent, padding: 0 1.2mm 0 0}
  sans: {font: sans, font-size: 9.5pt, leading: 12.5pt, word-space: 122%, align: left}
  label: {like: sans, font-size: 7.5pt, leading: 10pt, weight: bold, case: capitals, tracking: 10%, color: muted}
  display: {font: display, weight: bold, leading: 112%, color: accent}
  numeral: {font: numerals, weight: bold}
  subtitle: {italic: true, font-size: 13pt, leading: 16pt, color: muted}
  chapter: {like: display, font-size: 40pt, leading: 110%}

  h1: {like: display, font-size: 20pt, leading: 23pt, align: left, above: 22pt, below: 8pt, rule: 1.2pt accent, padding: 0 0 2pt 0}
  h2: {like: display, font-size: 14pt, leading: 16.5pt, align: left, above: 13.5pt, below: 6pt, rule: 0.6pt ornament, padding: 0 0 0.5pt 0}
  h3: {font-size: 12pt, leading: 14.5pt, weight: bold, color: second, align: left, above: 9pt, below: 1.5pt}
  h4: {font-size: 10.5pt, weight: bold, color: accent, align: left, above: 8pt, below: 1pt}
  h5: {font-size: 10.5pt, weight: bold, italic: true, align: left, above: 7pt, below: 1pt}
  h6: {like: label, font-size: 8pt, leading: 12pt, above: 7pt, below: 1pt}

  list: {above: 5pt, below: 5pt, indent: 5.5mm, padding: 0.5pt 0 0 1mm, marker: "◆", marker-color: ornament}
  list-2: {like: list, above: 1pt, below: 1pt, indent: 4.5mm, marker: "–"}
  list-number: {weight: bold, color: accent}
  term: {weight: bold, color: second, above: 5pt, indent: 4.2mm}
  quote: {italic: true, align: left, above: 7pt, below: 7pt, padding: 0.5mm 0 0.5mm 4mm, rule: 1.5pt ornament}
  code: {font: mono, font-size: 8pt, leading: 10.5pt, align: left, above: 7pt, below: 7pt, padding: 2mm 2.5mm, fill: panel}
  mono: {font: mono, font-size: 9pt}
  highlight: {fill: "#F3DFA8"}
  link: {color: second}
  reference: {color: ink, weight: bold}
  icon: {color: accent}
  rule: {above: 9pt, below: 9pt, rule: 0.5pt ornament, marker: "◆", marker-color: ornament}
  caption: {italic: true, font-size: 9.5pt, leading: 12pt, color: muted, align: center, above: 4pt, below: 8pt}
  picture: {like: sans, font-size: 8.5pt, color: muted, above: 8pt, below: 8pt, rule: 0.5pt hairline}
  footnote: {font-size: 8.5pt, leading: 10.5pt, align: left, above: 9pt, below: 2pt, rule: 0.4pt hairline, marker-color: accent}
  blank: {font: typed, font-size: 11pt, leading: 7.2mm, color: second, rule: 0.5pt muted}
  changed: {rule: 1.5pt accent, indent: 2.5mm}

  table: {above: 9pt, below: 10pt, rule: 0.9pt accent}
  table-cell: {like: sans, leading: 11.5pt, figures: tabular, padding: 0.85mm 2mm}
  table-head: {like: label, color: accent, padding: 0.9mm 2mm, rule: 0.9pt accent, marker: open}
  table-group: {like: label, color: on-solid, fill: solid, align: center, padding: 0.8mm 2mm}
  table-row-head: {like: table-cell, weight: bold}
  table-stripe: {fill: panel}
  table-caption: {font: display, weight: bold, font-size: 10.5pt, align: left, below: 3pt}
  table-label: {like: label, font-size: 7pt}
  table-key: {like: table-cell, font-size: 8.5pt, above: 7pt}
  good: {like: table-cell, weight: bold, align: center, fill: "#A9C8DE", color: "#14344D", rule: none}
  bad: {like: good, italic: true, fill: "#F9E6E6", color: "#8A1C2B"}
  chance: {like: good, fill: "#F3DFA8", color: "#5A4010"}
  heavy: {like: good, fill: "#5B5058", color: paper}
  outlined: {like: good, fill: none, color: ink, rule: 0.9pt ink}
  band: {like: table-group, fill: second, color: paper}
  faint: {like: table-cell, align: center, color: muted, rule: none}

  contents: {padding: 0 22mm 0 36mm}
  contents-1: {like: display, font-size: 14pt, above: 12pt, below: 3pt, rule: 0.6pt ornament}
  contents-2: {font-size: 12pt, leading: 16.5pt, marker: ".", marker-color: muted}
  contents-3: {font-size: 10.5pt, leading: 14pt, indent: 5mm, marker: ".", marker-color: hairline}
  index: {font-size: 9.5pt, leading: 12.5pt, align: left, indent: 4mm}
  index-letter: {like: display, font-size: 13pt, above: 9pt, below: 2pt}

  statblock: {like: sans, above: 9pt, below: 9pt, padding: 3mm 3.5mm, fill: panel, rule: 0.6pt ornament}
  statblock-name: {like: display, font-size: 12.5pt, align: left, below: 3pt, rule: 0.6pt accent}
  statblock-head: {like: label, font-size: 8pt, color: accent, above: 7pt, below: 2pt, rule: 0.4pt ornament}

  box-title: {like: display, font-size: 10.5pt, leading: 13pt}
  box-text: {like: sans, above: 4pt, below: 4pt}
  example: {italic: true, font-size: 10pt, leading: 13pt, align: left, above: 4pt, below: 4pt}
  aside: {like: box-text, padding: 4mm, fill: panel, rule: 0.9pt accent}
  aside.h2: {like: box-title, align: left, above: 15pt, below: 4pt}
  aside.h3: {like: aside.h2}
  aside.table: {above: 2pt, below: 4pt}
  aside.table-cell: {like: table-cell, padding: 0.9mm 0.5mm, rule: 0.4pt hairline}
  aside.table-head: {like: label, padding: 0.9mm 0.5mm}
  aside.table-stripe: {fill: none}
  aside.run-in: {weight: bold}

words:
  en: {example: Example, secret: Secret, pack: Pack}

when:
  - if: page_width < 170
    styles:
      body: {font-size: 10pt, leading: 13pt}
      chapter: {font-size: 28pt}
      subtitle: {font-size: 11pt, leading: 14pt}
      contents: {padding: 0 8mm 0 14mm}
      contents-1: {font-size: 12pt}
      contents-2: {font-size: 10pt, leading: 13pt}
  - if: large_print
    styles:
      contents: {padding: 0 0 0 14mm}
      label: {case: as-typed, tracking: 0%, color: ink}
      subtitle: {font-size: 11pt, leading: 13.5pt, color: ink}
  - if: low_ink
    colors: {panel: none, solid: paper, on-solid: accent}
    styles:
      table-cell: {rule: 0.3pt hairline}
      table-group: {rule: 0.6pt accent}
      band: {fill: none, color: second, rule: 0.6pt second}
      good: {fill: none, rule: 0.9pt second}
      bad: {fill: none}
      chance: {fill: none, rule: 0.6pt ornament}
      heavy: {fill: none, color: ink, rule: 1.5pt ink}

parts:
  # Ornaments

  flourish:
    height: 3.6mm
    valign: middle
    align: center
    gap: 1.2mm
    row:
      - {grow: 1, height: 0.6mm, fill: ornament, polygon: "0 50%, 100% 0, 100% 100%"}
      - {width: 1.8mm, height: 1.8mm, shape: diamond, fill: ornament}
      - {width: 3.6mm, height: 3.6mm, shape: diamond, fill: accent}
      - {width: 1.8mm, height: 1.8mm, shape: diamond, fill: ornament}
      - {grow: 1, height: 0.6mm, fill: ornament, polygon: "0 0, 100% 50%, 0 100%"}

  double-rule:
    height: 1.3mm
    stroke-top: 1pt accent
    stroke-bottom: 0.4pt ornament

  compass:
    slots: {tone: accent}
    layers:
      - {inset: 16%, rotate: 45, shape: star 4 30%, fill: ornament}
      - {inset: 0, shape: star 4 22%, fill: "{{ tone }}"}

  medallion:
    slots: {symbol: "", numeral: ""}
    layers:
      - {around: 16, top: 0, width: 3.4%, height: 17%, fill: ornament, polygon: "50% 0, 100% 100%, 0 100%"}
      - inset: 0
        rotate: 11.25
        layers:
          - {around: 16, top: 7%, width: 2.8%, height: 10%, fill: ornament, polygon: "50% 0, 100% 100%, 0 100%"}
      - {inset: 20%, shape: ellipse, fill: solid, stroke: 0.6pt accent}
      - {inset: 23%, shape: ellipse, stroke: 0.4pt on-solid}
      - {if: symbol, inset: 32%, icon: "{{ symbol }}", color: on-solid}
      - {if: not symbol and numeral, inset: 27%, text: "{{ numeral }}", style: numeral, font-size: 30pt, lines: 1, color: on-solid, align: center, valign: middle}
      - {if: not symbol and not numeral, inset: 27%, use: compass, with: {tone: on-solid}}

  stepped-frame:
    layers:
      - {inset: 0, corners: step 4.5mm, stroke: 1.5pt accent}
      - {inset: 2mm, corners: step 4.5mm, stroke: 0.5pt ornament}
      - {left: 0, top: 0, width: 2.8mm, height: 2.8mm, fill: ornament}
      - {right: 0, top: 0, width: 2.8mm, height: 2.8mm, fill: ornament}
      - {left: 0, bottom: 0, width: 2.8mm, height: 2.8mm, fill: ornament}
      - {right: 0, bottom: 0, width: 2.8mm, height: 2.8mm, fill: ornament}

  # Parts that every theme has

  tag:
    slots: {symbol: "", numeral: ""}
    polygon: "0 0, 100% 0, 100% 78%, 50% 100%, 0 78%"
    fill: solid
    stroke: 0.5pt accent
    layers:
      - {if: symbol, inset: 12% 15% 28% 15%, icon: "{{ symbol }}", color: on-solid}
      - {if: not symbol and numeral, inset: 4% 4% 18% 4%, text: "{{ numeral }}", style: numeral, lines: 1, color: on-solid, align: center, valign: middle}
      - {if: not symbol and not numeral, inset: 26% 30% 42% 30%, shape: diamond, fill: on-solid}

  title-page:
    slots: {cover_lead: "", cover_name: "", cover_ribbon: ""}
    layers:
      - {use: stepped-frame, inset: "{{ page_width * 0.062 }}mm"}
      - inset: 10.5% 13% 8.5% 13%
        align: center
        column:
          - {text: "{{ label }}", style: label, font-size: "{{ page_width < 170 ? 8 : 10 }}pt", tracking: 22%, margin: 2mm 0 4mm 0}
          - {grow: 2}
          - {text: "{{ cover_lead }}", font: display, font-size: "{{ page_width * 0.17 }}pt", tracking: 5%, lines: 1, margin: 0 0 8mm 0}
          - {text: "{{ cover_name }}", style: display, font-size: "{{ page_width * 0.38 }}pt", leading: 108%, max-height: 22%}
          - {use: flourish, width: 82%, margin: 8mm 0 5mm 0}
          - {text: "{{ subtitle }}", style: subtitle, font-size: "{{ page_width * 0.08 }}pt", max-height: 10%, margin: 1mm 0 4mm 0}
          - {grow: 1}
          - width: "{{ min(page_width * 0.53, page_height * 0.375) }}mm"
            height: "{{ min(page_width * 0.53, page_height * 0.375) }}mm"
            layers:
              - {around: 24, top: 0, width: 1.5%, height: 13.5%, fill: ornament, polygon: "50% 0, 100% 100%, 0 100%"}
              - inset: 0
                rotate: 7.5
                layers:
                  - {around: 24, top: 4.5%, width: 1.3%, height: 9%, fill: ornament, polygon: "50% 0, 100% 100%, 0 100%"}
              - {inset: 15.2%, shape: ellipse, stroke: 1.8pt accent}
              - {inset: 17.3%, shape: ellipse, stroke: 0.5pt ornament}
              - {if: icon, inset: 28%, icon: "{{ icon }}", color: accent}
              - {if: not icon, inset: 21%, use: compass}
          - {grow: 1}
          - if: cover_ribbon
            width: 84%
            height: "{{ page_width * 0.08 }}mm"
            margin: 4mm 0 0 0
            layers:
              - {left: 0, bottom: 0, width: 18%, height: 78%, stroke: 0.7pt accent, polygon: "0 0, 100% 0, 100% 100%, 0 100%, 24% 50%"}
              - {right: 0, bottom: 0, width: 18%, height: 78%, stroke: 0.7pt accent, polygon: "0 0, 100% 0, 76% 50%, 100% 100%, 0 100%"}
              - inset: 0 10% 18% 10%
                fill: solid
                stroke: 0.7pt accent
                padding: 1.5mm 4mm
                layers:
                  - {text: "{{ cover_ribbon }}", style: display, font-size: "{{ page_width * 0.095 }}pt", tracking: 4%, color: on-solid, align: center, valign: middle}
          - {grow: 2}
          - {text: "{{ credits }}", style: subtitle, color: ink, max-height: 8%, margin: 4mm 0 0 0}
          - {text: "{{ edition }}", style: label, font-size: 8pt, tracking: 20%, margin: 5mm 0 0 0}

  masthead:
    padding: 0 0 7mm 0
    column:
      - valign: middle
        gap: 5mm
        row:
          - {if: icon, use: medallion, with: {symbol: "{{ icon }}"}, width: 24mm, height: 24mm}
          - grow: 1
            gap: 3.4mm
            padding: 1mm 0 2.5mm 0
            align: left
            column:
              - {text: "{{ label }}", style: label, font-size: 8.5pt, tracking: 16%}
              - {text: "{{ title }}", style: chapter, font-size: 70%, max-height: 30mm}
              - {text: "{{ subtitle }}", style: subtitle}
      - {use: double-rule, margin: 2mm 0 0 0}

  chapter-opener:
    align: center
    padding: 0 0 11mm 0
    column:
      - valign: middle
        gap: 4mm
        margin: "{{ page_width < 170 ? -3 : -8 }}mm 0 0 0"
        row:
          - {use: double-rule, grow: 1}
          - use: medallion
            with: {symbol: "{{ chapter_icon }}", numeral: "{{ chapter_number }}"}
            width: "{{ page_width < 170 ? 26 : 37 }}mm"
            height: "{{ page_width < 170 ? 26 : 37 }}mm"
          - {use: double-rule, grow: 1}
      - {text: "{{ chapter_label }}", style: label, font-size: 8.5pt, tracking: 24%, margin: 6mm 0 0 0}
      - {text: "{{ chapter }}", style: chapter, max-height: 26mm, margin: 5mm 0 0 0}
      - {text: "{{ chapter_subtitle }}", style: subtitle, margin: 6mm 6mm 0 6mm}

  contents-heading:
    align: center
    padding: 0 0 1mm 0
    gap: 6mm
    column:
      - {text: "{{ words.contents }}", style: chapter, font-size: 75%}
      - {use: flourish, width: 52%}

  contents-line:
    padding: "{{ page_width < 170 ? 3.8 : 7 }}mm 0 1.4mm 0"
    column:
      - {if: chapter_icon, use: tag, with: {symbol: "{{ chapter_icon }}"}, left: -14mm, top: "{{ page_width < 170 ? 3 : 6 }}mm", width: 9mm, height: 11mm}
      - valign: baseline
        gap: 2.5mm
        padding: 0 0 2mm 0
        stroke-bottom: 0.6pt ornament
        row:
          - {if: chapter_number, text: "{{ chapter_number }}", style: contents-1, font: numerals, color: ornament 125%}
          - {text: "{{ chapter }}", style: contents-1, grow: 1, align: left}
          - {text: "{{ page }}", style: contents-1, font: numerals}

  running-head:
    if: not opens_chapter and not first_page and chapter
    layers:
      - left: 0
        right: 0
        bottom: 31%
        padding: 0 0 2mm 0
        stroke-bottom: 0.4pt hairline
        gap: 2mm
        align: "{{ left_page ? 'left' : 'right' }}"
        row:
          - {if: chapter_label and not large_print, text: "{{ chapter_label }}", style: label, tracking: 14%}
          - {if: chapter_label and not large_print, text: "·", style: label, tracking: 0%}
          - {text: "{{ chapter }}", style: label, tracking: 14%, lines: 2}

  folio:
    width: 8.4mm
    height: 8.4mm
    layers:
      - {if: not large_print, inset: 0, shape: diamond, stroke: 0.7pt ornament}
      - {inset: 0 -3mm, text: "{{ page }}", style: numeral, font-size: "{{ page > 99 ? 8 : 9.5 }}pt", color: accent, lines: 1, align: center, valign: middle}

  running-foot:
    slots: {running_title: ""}
    valign: middle
    gap: 2mm
    padding: 0 0 2mm 0
    row:
      - {if: left_page, use: folio}
      - {grow: 1, height: 0.4pt, fill: hairline, margin: "0 0 0 {{ left_page ? 0 : 10.4 }}mm"}
      - {text: "{{ running_title }}", style: display, font-size: 7.5pt, tracking: 8%, color: muted, max-width: 70%, lines: 2, align: center, margin: 0 1mm}
      - {grow: 1, height: 0.4pt, fill: hairline, margin: "0 {{ left_page ? 10.4 : 0 }}mm 0 0"}
      - {if: not left_page, use: folio}

  banner:
    stroke-top: 1.5pt accent
    margin: 0 0 6mm 0
    gap: 7mm
    row:
      - if: icon
        width: "{{ page_width < 170 ? 20 : 28 }}mm"
        height: "{{ page_width < 170 ? 30 : 42 }}mm"
        polygon: "0 0, 100% 0, 100% 100%, 50% 81%, 0 100%"
        fill: solid
        stroke: 0.6pt accent
        layers:
          - {inset: 14% 15% 38% 15%, icon: "{{ icon }}", color: on-solid}
      - grow: 1
        valign: middle
        align: left
        gap: 5.5mm
        padding: 6mm 0 3mm 0
        column:
          - {text: "{{ label }}", style: label, font-size: 9pt, tracking: 16%, color: accent}
          - {text: "{{ title }}", style: chapter, font-size: 95%, color: ink, max-height: 17mm}
          - {text: "{{ subtitle }}", style: subtitle, font-size: 108%}

  plaque:
    layers:
      - {use: stepped-frame, inset: 0}

  divider: {use: flourish}

  note-frame:
    fill: panel
    layers:
      - {if: first, top: 0, left: 0, right: 0, height: 0.9pt, fill: ornament}
      - {if: first, top: -1.3mm, width: 2.9mm, height: 2.9mm, shape: diamond, fill: ornament}
      - {if: last, bottom: 0, left: 0, right: 0, height: 0.9pt, fill: ornament}

  outline:
    corners: cut 2.5mm
    stroke: 0.9pt accent
