kind: document
about: A page or a few under a heading, without a title page or contents.

settings: {columns: 1, cover: false, contents: false, justify: false}

slots:
  title: {from: name, about: The heading}
  subtitle: {about: A line under the heading}
  label: {default: "{{ kit_title == title ? '' : kit_title }}", about: A line in small capitals above the heading}
  icon: {about: The emblem}
  color: {about: Replaces the theme's accent colour}
  footer: {default: "{{ kit_title }}", about: The left of the footer}

colors:
  accent: "{{ color and theme != 'plain' ? 'readable ' + color : '' }}"

styles:
  body: {indent: 0mm}

margins: 16mm 16mm 22mm 16mm
gutter: 7mm

heading: {use: masthead}

footer:
  layers:
    - left: 0
      right: 0
      top: 30%
      padding: 3mm 0 0 0
      stroke-top: 0.4pt hairline
      valign: baseline
      gap: 2mm
      row:
        - name: footer-left
          grow: 1
          column:
            - {text: "{{ footer }}", style: display, font-size: 8pt, tracking: 6%, color: muted, align: left, lines: 2}
        - {name: footer-title, if: not large_print and pages > 1, text: "{{ title }}  ·", style: sans, font-size: 8pt, color: muted, max-width: 50%, lines: 2, align: right}
        - {name: footer-page, if: pages > 1, text: "{{ page }} / {{ pages }}", style: sans, font-size: 8pt, weight: bold, color: muted}

when:
  - if: page_width < 170
    margins: 12mm 12mm 18mm 12mm
    gutter: 5mm
