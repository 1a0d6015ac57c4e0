kind: box
about: A remark or an optional rule, set apart from the text.

slots:
  title:
  icon: {about: An icon beside the title}

above: 11pt
below: 10pt

box:
  padding: 4mm 4mm 3mm 4mm
  column:
    - {use: note-frame, inset: 0}
    - if: first and (title or icon)
      margin: 0.5mm 0 1.8mm 0
      gap: 2mm
      valign: middle
      row:
        - {if: icon, icon: "{{ icon }}", width: 5mm, height: 5mm, color: accent}
        - {name: title, text: "{{ title }}", style: box-title, grow: 1, align: left}
    - {name: body, body: true, style: box-text}
