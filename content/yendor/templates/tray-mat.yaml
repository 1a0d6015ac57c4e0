kind: piece
about: A mat with a numbered space for each item that a player may carry.

settings: {size: 255x185mm}

slots:
  title:
  subtitle:
  footer:

front:
  padding: 7mm 9mm 6mm 9mm
  gap: 4mm
  column:
    - valign: baseline
      gap: 6mm
      padding: 0 0 3mm 0
      stroke-bottom: 1pt accent
      row:
        - {text: "{{ title }}", style: display, font-size: 26pt}
        - {text: "{{ subtitle }}", style: subtitle, grow: 1, align: right}
    - grow: 1
      columns: "{{ ceil(tray_slots / 2) }}"
      gap: 3mm
      grid:
        - each: n in 1..tray_slots
          height: 71mm
          corners: cut 3mm
          stroke: 0.8pt hairline
          layers:
            - {width: 17mm, height: 17mm, shape: diamond, stroke: 0.7pt ornament}
            - {text: "{{ n }}", style: numeral, font-size: 18pt, color: muted, align: center, valign: middle}
    - {text: "{{ footer }}", style: label, align: center}
