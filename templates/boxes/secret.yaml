kind: box
about: What only this reader knows, under a padlock.

slots:
  title: {default: "{{ words.secret }}"}
  note: {about: A few words at the top right}

colors: {accent: theme accent}

above: 14pt
below: 11pt

box:
  padding: "{{ first ? 0 : 3.5 }}mm 4.5mm 3.5mm 4.5mm"
  column:
    - {inset: "{{ first ? 3 : 0 }}mm 0 0 0", stroke: 1.2pt accent, dash: 2mm 1.1mm}
    - if: first
      margin: 0 0 2.2mm 0
      valign: middle
      row:
        - min-height: 6mm
          max-width: 100%
          padding: 1mm 4mm 1mm 2mm
          fill: solid
          stroke: 0.6pt accent
          gap: 2mm
          valign: middle
          row:
            - {icon: padlock, width: 4mm, height: 4mm, color: on-solid}
            - {name: title, text: "{{ title }}", style: label, font-size: 112%, tracking: 16%, color: on-solid}
        - {grow: 1}
        - {name: note, if: not large_print, text: "{{ note }}", style: sans, font-size: 88%, italic: true, color: accent, fill: paper, padding: 1mm 2.5mm}
    - {name: body, body: true, align: left}
