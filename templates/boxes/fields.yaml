kind: box
about: 'Labelled lines to write on, side by side: one for each item, as in "- Name: Ilvane".'

slots:
  widths: {about: 'Their shares of the width, such as "3 1 1"'}

let:
  plain_list: require(len(heads) == 0 and none(listed, .ticked), "this box holds a list, without ticks")
  shares: 'filter(split(string(widths), " "), # != "")'
  counted: require(len(shares) in [0, len(listed)], "widths needs one number for each line")

holds: all
above: 6pt
below: 8pt

parts:
  write-in-lines:
    gap: 5mm
    row:
      - each: item in listed
        grow: "{{ len(shares) == len(listed) ? shares[index - 1] : 1 }}"
        gap: 1.6mm
        column:
          - min-height: "{{ large_print ? 14 : 8 }}mm"
            stroke-bottom: 0.5pt muted
            padding: 0 0.8mm 0.3mm 0.8mm
            valign: bottom
            column:
              - {field: "{{ item.name }}", value: "{{ item.value }}", style: blank, font-size: "{{ index == 1 ? 125 : 100 }}%", leading: 110%, lines: 1, align: left, padding: "0 0 {{ item.value == '' ? 0 : 1.2 }}mm 0"}
          - gap: 1.5mm
            row:
              - {if: item.icon, icon: "{{ item.icon }}", width: 3mm, height: 3mm, color: accent}
              - {text: "{{ item.label }}", style: label, font-size: 7pt, align: left}
          - {text: "{{ item.note }}", style: sans, font-size: 7.5pt, color: muted}

box: {use: write-in-lines}
