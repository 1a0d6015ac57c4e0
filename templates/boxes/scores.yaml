kind: box
about: 'Boxes to write numbers in: one for each item, as in "- :lion: Courage *roll d6*: 12".'

slots:
  shape: {default: box, choices: [box, shield, round, small]}
  across: {about: How many stand in a row}

let:
  plain_list: require(len(heads) == 0 and none(listed, .ticked), "this box holds a list, without ticks")
  ornate: theme == "fantasy"
  edge: 'theme == "fantasy" ? "cut 2.5mm" : theme == "scifi" ? "cut 0 3mm 0 3mm" : "round 1.5mm"'
  pictured: any(listed, .icon)
  per_row: 'across ?? max(min(len(listed), shape == "small" or shape == "box" and (large_print or page_width < 170) ? 3 : 6), 1)'

holds: all
above: "{{ shape == 'small' ? 7 : 9 }}pt"
below: 8pt

parts:
  number:
    slots: {size: 22pt}
    field: "{{ item.name }}"
    value: "{{ item.value }}"
    style: blank
    font-size: "{{ size }}"
    leading: 110%
    lines: 1
    align: center
    valign: middle
  caption:
    gap: 1.9mm
    column:
      - {text: "{{ item.label }}", style: label, font-size: 7pt, tracking: 6%, color: ink}
      - {text: "{{ item.note }}", style: sans, font-size: 7.5pt, leading: 110%, color: muted}
  emblem: {if: item.icon, icon: "{{ item.icon }}", width: 5mm, height: 5mm, place: center, color: accent}

box:
  columns: "{{ per_row }}"
  gap: "4mm {{ shape == 'shield' ? 2.5 : 5 }}mm"
  grid:
    - each: item in listed
      if: shape == "box"
      align: center
      padding: "{{ pictured ? 4.2 : 0 }}mm 0 0 0"
      column:
        - height: "{{ (pictured ? 23.6 : 18) + (large_print ? 4 : 0) }}mm"
          layers:
            - {inset: 0 0 -2.6mm 0, corners: "{{ edge }}", stroke: 0.9pt ink}
            - {if: ornate, inset: 1.2mm 1.2mm -1.4mm 1.2mm, corners: cut 2mm, stroke: 0.4pt ornament}
            - {use: number, inset: "{{ pictured ? 7 : 2.5 }}mm 2mm 1mm 2mm"}
            - if: item.icon
              top: -4.2mm
              width: 10.5mm
              height: 10.5mm
              shape: ellipse
              fill: paper
              stroke: 0.9pt ink
              layers:
                - {inset: 20%, icon: "{{ item.icon }}", color: accent}
        - margin: -2.4mm 0 0 0
          width: fit
          min-width: 74%
          min-height: 5.2mm
          padding: 1mm 2.4mm
          polygon: "0 50%, 2.6mm 0, 100%-2.6mm 0, 100% 50%, 100%-2.6mm 100%, 2.6mm 100%"
          fill: solid
          stroke: 0.5pt accent
          layers:
            - {text: "{{ item.label }}", style: label, font-size: 7pt, tracking: 5%, color: on-solid, valign: middle}
        - {text: "{{ item.note }}", style: sans, font-size: 7.5pt, color: muted, margin: 2mm 0 0 0}
    - each: item in listed
      if: shape == "shield"
      align: center
      gap: 2.6mm
      column:
        - height: 23mm
          max-width: 22mm
          polygon: "0 0, 100% 0, 100% 76%, 50% 100%, 0 76%"
          stroke: 0.9pt ink
          layers:
            - {if: ornate, inset: 1.2mm 1.2mm 1.5mm 1.2mm, polygon: "0 0, 100% 0, 100% 76.5%, 50% 100%, 0 76.5%", stroke: 0.4pt ornament}
            - {use: number, with: {size: 20pt}, inset: 3mm 1.5mm 5mm 1.5mm}
        - {use: emblem}
        - {use: caption}
    - each: item in listed
      if: shape == "round"
      align: center
      gap: 2.4mm
      column:
        - width: 100%
          max-width: 16mm
          aspect: 1
          shape: ellipse
          stroke: 0.9pt ink
          layers:
            - {if: ornate, inset: 1.2mm, shape: ellipse, stroke: 0.4pt ornament}
            - {use: number, with: {size: 17pt}, inset: 22% 12%}
        - {use: emblem}
        - {use: caption}
    - each: item in listed
      if: shape == "small"
      valign: middle
      gap: 2mm
      row:
        - {use: caption, grow: 1, align: right}
        - {use: emblem}
        - width: 20mm
          height: 8.5mm
          corners: "{{ ornate ? 'cut 1.6mm' : edge }}"
          stroke: 0.9pt ink
          layers:
            - {use: number, with: {size: 13pt}, inset: 0.8mm 1.5mm}
