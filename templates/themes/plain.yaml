kind: theme
about: Black only, without tints, in a face drawn for readers with low vision.

colors:
  ink: "#000000"
  paper: "#FFFFFF"
  accent: "#000000"
  second: "#000000"
  ornament: none
  muted: "#000000"
  hairline: "#000000"
  panel: none
  solid: accent          # large fills, which "ink: low" empties
  on-solid: paper

fonts:
  body: Atkinson Hyperlegible Next
  display: Atkinson Hyperlegible Next
  sans: Atkinson Hyperlegible Next
  numerals: Atkinson Hyperlegible Next
  typed: Atkinson Hyperlegible Next
  mono: Source Code Pro

styles:
  body: {font: body, font-size: 11pt, leading: 16pt, color: ink, align: left, hyphenate: false, above: 6pt, below: 6pt}
  run-in: {weight: bold}
  sans: {align: left}
  label: {font-size: 90%, leading: 120%, weight: bold}
  display: {font: display, weight: bold, leading: 115%}
  numeral: {font: numerals, weight: bold}
  subtitle: {font-size: 12.5pt, leading: 17pt}
  chapter: {like: display, font-size: 40pt, leading: 110%}

  h1: {like: display, font-size: 22pt, align: left, above: 24pt, below: 8pt, rule: 2pt ink, padding: 0 0 3pt 0}
  h2: {like: display, font-size: 16pt, leading: 19pt, align: left, above: 16pt, below: 6pt, rule: 0.6pt ink, padding: 0 0 2pt 0}
  h3: {like: display, font-size: 12.5pt, leading: 16pt, align: left, above: 11pt, below: 2pt}
  h4: {weight: bold, align: left, above: 9pt, below: 1pt}
  h5: {like: h4, italic: true}
  h6: {like: h5, weight: regular}

  list: {above: 6pt, below: 6pt, indent: 6mm, marker: "▪", marker-color: ink}
  list-2: {like: list, above: 1pt, below: 1pt, marker: "–"}
  list-number: {weight: bold, marker: "."}
  term: {weight: bold, above: 6pt, indent: 6mm}
  quote: {above: 8pt, below: 8pt, padding: 0 0 0 4.5mm, rule: 1pt ink}
  code: {font: mono, font-size: 9pt, leading: 12.5pt, above: 8pt, below: 8pt, padding: 0 0 0 4mm, rule: 0.6pt ink}
  mono: {font: mono, font-size: 95%}
  link: {underline: true}
  reference: {weight: bold}
  rule: {above: 10pt, below: 10pt, rule: 0.6pt ink}
  caption: {font-size: 10pt, above: 4pt, below: 8pt}
  picture: {font-size: 10pt, above: 8pt, below: 8pt, rule: 0.6pt ink}
  footnote: {font-size: 9.5pt, leading: 13pt, above: 10pt, below: 2pt, rule: 0.6pt ink}
  blank: {font: typed, leading: 7.5mm, rule: 0.6pt ink}
  changed: {rule: 2pt ink, indent: 2.5mm}

  table: {above: 10pt, below: 12pt, rule: 1.2pt ink}
  table-cell: {font-size: 10.5pt, leading: 13.5pt, figures: tabular, padding: 1.3mm 1.6mm, rule: 0.3pt ink}
  table-head: {like: table-cell, weight: bold, rule: 1.2pt ink, marker: open}
  table-group: {like: table-head, align: center, rule: 0.6pt ink}
  table-row-head: {like: table-cell, weight: bold}
  table-caption: {align: left, below: 3pt}
  table-label: {weight: bold}
  table-key: {like: table-cell, font-size: 10pt, above: 8pt}
  good: {like: table-cell, weight: bold, align: center, fill: solid, color: on-solid, rule: 0.6pt ink}
  bad: {like: table-cell, weight: bold, align: center, rule: none}
  chance: {like: bad, weight: regular, rule: 0.6pt ink}
  heavy: {like: bad, rule: 1.8pt ink}
  outlined: {like: bad, rule: 0.6pt ink}
  band: {like: table-group}
  faint: {like: bad, weight: regular}

  contents-1: {like: display, font-size: 14pt, above: 12pt, below: 3pt, rule: 0.6pt ink}
  contents-2: {leading: 17pt, marker: ".", marker-color: ink}
  contents-3: {like: contents-2, indent: 6mm}
  index: {font-size: 10.5pt, leading: 14pt, indent: 5mm}
  index-letter: {like: h3}

  statblock: {font-size: 10.5pt, leading: 14.5pt, above: 10pt, below: 10pt, padding: 3mm 4mm, rule: 0.9pt ink}
  statblock-name: {like: display, font-size: 14pt, align: left, below: 3pt, rule: 0.6pt ink}
  statblock-head: {like: h4, below: 2pt, rule: 0.3pt ink}

  box-title: {weight: bold}
  box-text: {align: left, above: 5pt, below: 5pt}
  example: {like: box-text}
  aside: {like: box-text, font-size: 10pt, leading: 13.5pt, padding: 3mm 0, rule: 1.2pt ink}
  aside.h2: {like: h3, above: 14pt, below: 3pt}
  aside.h3: {like: aside.h2}
  aside.table: {above: 2pt, below: 4pt}
  aside.table-cell: {like: table-cell, font-size: 10pt, leading: 12pt, padding: 0.8mm 0.5mm}
  aside.table-head: {like: aside.table-cell, weight: bold}

words:
  en: {example: Example, secret: Secret, pack: Pack}

when:
  - if: page_width < 170
    styles:
      body: {font-size: 10.5pt, leading: 14.5pt}
      chapter: {font-size: 28pt}
      contents-1: {font-size: 12pt}
      contents-2: {leading: 14.5pt}
      table-cell: {font-size: 9.5pt, leading: 12pt}
  - if: low_ink
    colors: {solid: paper, on-solid: accent}

parts:
  tag:
    slots: {symbol: "", numeral: ""}
    layers:
      - {if: symbol, top: 0, left: 0, right: 0, aspect: 1, icon: "{{ symbol }}", color: ink}
      - {if: not symbol and numeral, top: 1.4mm, left: 0, text: "{{ numeral }}.", style: numeral}

  title-page:
    slots: {cover_lead: "", cover_name: "", cover_ribbon: ""}
    padding: "{{ page_width * 0.12 }}mm {{ page_width * 0.1 }}mm"
    align: left
    column:
      - {height: 6pt, fill: ink}
      - {text: "{{ label }}", style: label, font-size: 130%, margin: 6mm 0 0 0}
      - {grow: 1}
      - {text: "{{ cover_lead }}", style: display, font-size: "{{ page_width * 0.17 }}pt", lines: 1, margin: 0 0 7mm 0}
      - {text: "{{ cover_name }}", style: display, font-size: "{{ page_width * 0.32 }}pt", leading: 108%, max-height: 30%}
      - {text: "{{ cover_ribbon }}", style: display, font-size: "{{ page_width * 0.12 }}pt", max-height: 10%, margin: 12mm 0 0 0}
      - {text: "{{ subtitle }}", style: subtitle, font-size: 125%, max-height: 12%, margin: 10mm 0 0 0}
      - {grow: 2}
      - {if: icon, icon: "{{ icon }}", width: "{{ min(page_width, page_height) * 0.27 }}mm", place: right, color: ink, margin: 0 0 8mm 0}
      - {height: 0.6pt, fill: ink}
      - {text: "{{ credits }}", margin: 4mm 0 0 0}
      - {text: "{{ edition }}", style: label, margin: 4mm 0 0 0}

  masthead:
    stroke-top: 3pt ink
    padding: 6mm 0 9mm 0
    gap: 6mm
    row:
      - grow: 1
        gap: 4.5mm
        align: left
        column:
          - {text: "{{ label }}", style: label, font-size: 120%}
          - {text: "{{ title }}", style: chapter, font-size: 75%, max-height: 30mm}
          - {text: "{{ subtitle }}", style: subtitle, margin: 1mm 0 0 0}
      - {if: icon, icon: "{{ icon }}", width: 18mm, height: 18mm, place: top, color: ink}

  chapter-opener:
    stroke-top: 3pt ink
    padding: 7mm 0 11mm 0
    align: left
    column:
      - gap: 6mm
        row:
          - grow: 1
            gap: 6mm
            align: left
            column:
              - {text: "{{ chapter_label }}", style: label, font-size: 130%}
              - {text: "{{ chapter }}", style: chapter, max-height: 27mm}
          - {if: chapter_icon, icon: "{{ chapter_icon }}", width: 19mm, height: 19mm, place: top, color: ink}
      - {text: "{{ chapter_subtitle }}", style: subtitle, margin: 8mm 0 0 0}

  contents-heading:
    stroke-top: 3pt ink
    padding: 8mm 0 4mm 0
    align: left
    column:
      - {text: "{{ words.contents }}", style: chapter}

  contents-line:
    padding: 6mm 0 1.6mm 0
    column:
      - valign: baseline
        gap: 3mm
        padding: 0 0 2.2mm 0
        stroke-bottom: 0.6pt ink
        row:
          - {if: chapter_number, text: "{{ chapter_number }}", style: contents-1}
          - {text: "{{ chapter }}", style: contents-1, grow: 1, align: left}
          - {text: "{{ page }}", style: contents-1}

  running-head: {if: false}

  running-foot:
    slots: {running_title: ""}
    layers:
      - left: 0
        right: 0
        top: 30%
        padding: 3mm 0 0 0
        stroke-top: 0.6pt ink
        valign: baseline
        gap: 5mm
        row:
          - {if: left_page, text: "{{ page }}", style: numeral, font-size: 10pt}
          - {text: "{{ left_page or not chapter ? running_title : chapter }}", font-size: 10pt, leading: 110%, grow: 1, lines: 2, align: "{{ left_page ? 'left' : 'right' }}"}
          - {if: not left_page, text: "{{ page }}", style: numeral, font-size: 10pt}

  banner: {use: masthead}

  plaque: {stroke: 2pt ink}

  divider: {height: 0.6pt, fill: ink}

  note-frame: {stroke: 1.2pt ink}

  outline: {stroke: 1.2pt ink}
