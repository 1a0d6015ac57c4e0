kind: box
about: A line of a checklist, with a box to tick.

slots:
  title:
  count: {about: How many there are}
  picture: {about: An icon or a small picture of the thing}
  note: {about: A few words at the right}
  detail: {about: Small print under the title}

let:
  room: "page_width < 170 ? 1.3 : 2.2"

above: 0pt
below: 0pt
breakable: false

box:
  stroke-bottom: 0.4pt hairline
  padding: "{{ room }}mm 0"
  gap: "{{ large_print ? 3 : 1.4 }}mm"
  column:
    - gap: 2.6mm
      valign: middle
      row:
        - {width: 4.2mm, height: 4.2mm, corners: round 0.7mm, stroke: 0.8pt ink}
        - {min-width: 6mm, align: right, column: [{name: count, text: "{{ count }}", style: numeral}]}
        - {width: 7mm, height: 4mm, layers: [{inset: -2mm -1mm, text: "{{ picture }}", font-size: 16pt, align: center, valign: middle}]}
        - {name: title, text: "{{ title }}", weight: bold, grow: 1, align: left}
        - {name: note, text: "{{ note }}", style: sans, color: muted, max-width: 38%, align: right}
    - {name: detail, text: "{{ detail }}", style: sans, font-size: 90%, leading: 115%, color: muted, margin: 0 0 0.4mm 25mm}
