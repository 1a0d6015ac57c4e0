kind: document
about: The first page of a holder's pack, with the checklist of what is in it.
extends: handout

slots:
  note: {about: "A line under the subtitle, such as where to begin"}
  key: {about: "The pack's key, on the seal"}

styles:
  h2: {below: 1pt}
  icon: {color: ink}

side-panel: 54mm
gutter: 8mm

heading:
  padding: "0 0 {{ key ? 15 : 8 }}mm 0"
  column:
    - min-height: "{{ page_height * 0.22 }}mm"
      padding: "10mm 12mm {{ key ? 15 : 10 }}mm 12mm"
      align: center
      valign: middle
      column:
        - {use: plaque, inset: 0}
        - {text: "{{ label }}", style: display, font-size: 15pt, tracking: 8%, color: accent}
        - {if: label, use: divider, width: 52%, margin: 4mm 0 7mm 0}
        - {text: "{{ title }}", style: chapter, color: ink, max-height: 17mm}
        - {text: "{{ subtitle }}", style: subtitle, font-size: 115%, color: ink, margin: 6.5mm 0 0 0}
        - {text: "{{ note }}", style: label, font-size: 120%, tracking: 14%, margin: 6mm 0 0 0}
        - if: key
          bottom: -7mm
          width: fit
          min-width: 34mm
          max-width: 80%
          min-height: 14mm
          padding: 2.6mm 7mm
          corners: cut 3mm
          fill: solid
          stroke: 0.9pt accent
          gap: 1.8mm
          align: center
          valign: middle
          column:
            - {text: "{{ words.pack }}", style: label, color: on-solid}
            - {text: "{{ key }}", style: numeral, font-size: 15pt, color: on-solid, lines: 1}

change:
  footer-title: {if: not large_print, text: "{{ title }}"}

when:
  - if: page_width < 170
    side-panel: 42mm
    margins: 12mm 12mm 18mm 12mm
    gutter: 5mm
  - if: large_print
    side-panel: 0mm
