kind: box
about: A person, group or place, with an emblem and a line or two.

slots:
  title:
  label: {about: A word or two after the title}
  icon:
  color: {about: The colour of the emblem and the label}

colors:
  accent: "{{ color and theme != 'plain' ? 'readable ' + color : '' }}"

above: 6pt
below: 6pt
breakable: false

box:
  gap: 3mm
  row:
    - if: icon
      width: 9mm
      height: 9mm
      place: top
      margin: 0.4mm 0 0 0
      shape: ellipse
      fill: solid
      stroke: 0.5pt accent
      layers:
        - {inset: 18%, icon: "{{ icon }}", color: on-solid}
    - grow: 1
      column:
        - valign: baseline
          gap: 2.5mm
          padding: 1mm 0 1.2mm 0
          row:
            - {name: title, text: "{{ title }}", weight: bold, align: left}
            - {name: label, text: "{{ label }}", style: label, color: accent, align: left}
        - {name: body, body: true, align: left}
