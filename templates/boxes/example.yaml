kind: box
about: A worked example, beside a rule.

slots:
  title: {default: "{{ words.example }}"}

above: 9pt
below: 9pt

box:
  stroke-left: "{{ theme == 'plain' ? 3 : 1.5 }}pt second"
  padding: 0.8mm 0 0.5mm 4mm
  column:
    - {name: title, if: first, text: "{{ title }}", style: label, color: second, align: left, margin: 0.4mm 0 1.5mm 0}
    - {name: body, body: true, style: example}
