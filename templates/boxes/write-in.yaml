kind: box
about: A ruled table or list to write in. What it has no room for goes on a further page.

slots:
  title: {default: "{{ last_heading }}", about: "What the fields and any further page are called"}
  rows: {default: 5, about: How many lines it has}
  widths: {about: 'The shares of the columns in the width, such as "3 1 1"'}

let:
  columns: 'len(heads) > 0 ? heads : [{label: "", align: ""}]'
  shares: 'filter(split(string(widths), " "), # != "")'
  counted: require(len(shares) in [0, len(columns)], "widths needs one number for each column")
  share: 'len(shares) == len(columns) ? shares : map(columns, .align == "" ? 3 : 1)'
  sensible: require(rows in 1..100, "a whole number from 1 to 100 is needed")
  unticked: require(none(listed, .ticked), "this box cannot show ticks; use choices")
  line_count: 'continued ? len(listed) : max(rows, len(listed))'

holds: "{{ rows }}"
above: "{{ continued ? 16 : 9 }}pt"
below: "{{ more ? 12 : 9 }}pt"
flush: true

box:
  column:
    - if: continued
      text: "{{ title }} ({{ words.continued }})"
      style: h2
      padding: 1mm 0 2mm 0
      stroke-bottom: 0.9pt accent
    - if: len(heads) > 0
      fill: panel
      stroke-bottom: "{{ theme == 'plain' or low_ink ? '0.5pt hairline' : 'none' }}"
      margin: "{{ continued ? 0.45 : 0 }}pt 0 0 0"
      valign: middle
      row:
        - each: head in heads
          grow: "{{ share[index - 1] }}"
          padding: 1.8mm 1.2mm
          column:
            - {text: "{{ head.label }}", style: label, font-size: 7pt, tracking: 6%, align: "{{ head.align ?? 'left' }}"}
    - each: line in 1..line_count
      min-height: 7.2mm
      stroke-bottom: 0.5pt hairline
      row:
        - each: head in columns
          grow: "{{ share[index - 1] }}"
          stroke-left: "{{ index > 1 ? '0.5pt hairline' : 'none' }}"
          padding: 0.6mm 1.2mm
          valign: middle
          column:
            - field: "{{ title }} {{ line }} {{ string(head.label) }}"
              value: "{{ line <= len(listed) ? listed[line - 1].cells[index - 1] : '' }}"
              style: blank
              leading: 115%
              align: "{{ head.align ?? 'left' }}"
              margin: "{{ line <= len(listed) and listed[line - 1].cells[index - 1] != '' ? 1.2 : 0 }}mm 0"
    - {if: more, right: 0, bottom: -2.6mm, text: "{{ words.continued }} →", style: sans, italic: true, font-size: 7pt, color: accent}
