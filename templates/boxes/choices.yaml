kind: box
about: 'Boxes to tick: one for each item, as in "- Elf *needs Agility 12*".'

slots:
  title: {default: "{{ last_heading }}", about: "What the fields are called; it is not printed"}
  ticked: {about: "The items to tick, with semicolons between them"}
  across: {default: 1, about: How many stand in a row}

let:
  is_list: require(len(heads) == 0, "this box holds a list, not a table")
  chosen: 'map(items(ticked), lower(#))'
  names: map(listed, lower(.name))
  strangers: 'filter(items(ticked), lower(#) not in names)'
  known: 'require(len(strangers) == 0, "there is no box to tick for " + join(strangers, ", "))'

holds: all
above: 8pt
below: 8pt

box:
  columns: "{{ across }}"
  gap: 3mm 4mm
  grid:
    - each: item in listed
      valign: middle
      gap: 3mm
      min-height: "{{ item.note ? 6.8 : 4.4 }}mm"
      row:
        - width: 4.4mm
          height: 4.4mm
          corners: round 0.7mm
          stroke: 0.9pt ink
          layers:
            - {if: not item.ticked and lower(item.name) not in chosen, inset: 0, field: "{{ title }} {{ item.name }}", tick: true, style: blank}
            - {if: item.ticked or lower(item.name) in chosen, inset: 20%, path: M0 0L100 100M100 0L0 100, stroke: 1.1pt second}
        - {if: item.icon, icon: "{{ item.icon }}", width: 5mm, height: 5mm, color: accent}
        - grow: 1
          gap: 1.9mm
          align: left
          column:
            - {text: "{{ item.label }}{{ item.value == '' ? '' : ': ' }}{{ item.value }}", weight: bold}
            - {text: "{{ item.note }}", style: sans, font-size: 7.5pt, leading: 110%, color: muted}
