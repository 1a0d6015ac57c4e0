kind: box
about: The chart that odds() draws. Each word is a result and its chance in percent.

slots:
  title:

let:
  bars: len(entries)
  peak: max(map(entries, .value))
  longest: max(map(entries, len(.key)))
  # As many results are labelled as have room in a narrow column.
  every: "find([1, 2, 5, 10, 20, 50, 100], bars * (longest + 1) / # <= (large_print ? 30 : 52))"
  figures: "bars <= (large_print ? 6 : 12)"

above: 14pt
below: 14pt

box:
  gap: 2.5mm
  column:
    - valign: baseline
      row:
        - {name: title, text: "{{ title }}", style: table-caption, case: as-typed, grow: 1, align: left}
        - {text: "{{ words.odds }}, %", style: label}
    - height: 28mm
      stroke-bottom: 0.9pt ink
      row:
        - {if: not figures, top: 4mm, left: 0, right: 0, height: 0.4pt, fill: hairline}
        - {if: not figures, bottom: 25mm, left: 0, text: "{{ round(peak, 1) }}", style: table-cell, font-size: 85%, color: muted}
        - each: bar in entries
          grow: 1
          layers:
            - {left: 9%, right: 9%, bottom: 0, height: "{{ round(max(24 * bar.value / peak, 0.15), 2) }}mm", fill: solid, stroke: "{{ low_ink ? '0.6pt accent' : '' }}"}
            - {if: figures, left: -3mm, right: -3mm, bottom: "{{ round(24 * bar.value / peak + 1.2, 2) }}mm", text: "{{ bar.value < 0.05 ? '<0.1' : round(bar.value, 1) }}", style: table-cell, font-size: 85%, color: muted, align: center}
    - height: "{{ large_print ? 5 : 2.5 }}mm"
      margin: -1mm 0 0 0
      row:
        - each: bar in entries
          grow: 1
          layers:
            - {if: (index - 1) % every == 0, left: -10mm, right: -10mm, top: 0, text: "{{ bar.key }}", style: table-cell, weight: bold, align: center}
