kind: box
extends: die
about: One entry of a random table. A roll block fills it in.

slots:
  title: {about: "The entry's name, if it has a column of its own"}
  range:
  odds:
  die: {about: The die of the table under this entry}
  number: {default: 1, about: Its place in its table}
  branches: {about: "For each level of indentation, whether more entries follow on it"}
  levels: {default: 0, about: The deepest indentation in the table}
  figures: {default: 3, about: The length of the longest range}
  name-depth: {default: 0, about: The indentation of the name that reaches furthest}
  name-length: {default: 0, about: The length of that name}

let:
  more: split(branches, " ")
  depth: len(more)
  zoom: "large_print ? 1.9 : 1"
  step: max(10, figures * 1.7 + 5) * zoom
  indent: min(step - 1, 30 / max(levels, 1))
  pad: "depth == 0 and levels > 0 ? 1.6 : 1.1"
  names: '(name_depth - depth) * indent + name_length * (theme == "plain" ? 2 : 1.6) * zoom + 2'

breakable: false
keep-with-next: "{{ die != '' }}"

box:
  fill: "{{ depth == 0 and (levels > 0 or number % 2 == 0) ? 'panel' : 'none' }}"
  padding: "{{ pad }}mm 2mm {{ pad }}mm 0"
  valign: top
  gap: 1mm
  row:
    - {if: number > 1 and (levels > 0 or theme == "plain" or low_ink), top: 0, right: 0, left: "{{ depth * indent }}mm", height: 0.4pt, fill: hairline}
    - each: level in 1..depth where level == depth or more[level - 1]
      left: "{{ (level - 1) * indent + step / 2 }}mm"
      top: 0
      width: 0.6pt
      height: "{{ more[level - 1] ? '100%' : string(pad + 2 * zoom) + 'mm' }}"
      fill: accent
    - {if: depth > 0, left: "{{ (depth - 1) * indent + step / 2 }}mm", top: "{{ pad + 2 * zoom }}mm-0.6pt", width: "{{ max(indent - step / 2 + 0.5, 1) }}mm", height: 0.6pt, fill: accent}
    - {name: range, use: line, margin: "0 0 0 {{ depth * indent }}mm", width: "{{ step }}mm", text: "{{ range }}", weight: bold, align: center, color: "{{ depth > 0 ? 'accent' : 'ink' }}"}
    - {name: title, if: title, use: line, margin: 0 1.5mm 0 0, width: "{{ names }}mm", min-width: "{{ min(names, 15) }}mm", max-width: "{{ levels > 0 ? 38 : 32 }}%-{{ depth * indent }}mm", text: "{{ title }}", weight: bold}
    - grow: 1
      column:
        - {name: body, if: has_body, body: true, style: table-cell}
        - if: die
          gap: 1.5mm
          row:
            - if: sides > 0 and sides <= 100
              width: "{{ 5 * zoom }}mm"
              height: "{{ 4 * zoom }}mm"
              layers:
                - {use: die-face, with: {label: "{{ sides }}", size: "{{ sides > 9 ? 6 : 5.4 }}"}}
            - {use: line, text: "{{ words.roll }} {{ die }}", weight: bold, color: second}
    - {name: odds, if: odds, use: line, width: "{{ 10 * zoom }}mm", text: "{{ odds }}", font-size: 90%, color: muted, align: right}

parts:
  # Text that stands on the same baseline as the first line of the body.
  line: {style: table-cell, align: left, padding: "{{ 0.9 * zoom }}mm 0"}
