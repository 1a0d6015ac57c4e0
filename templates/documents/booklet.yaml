kind: document
about: A small book in one column, also arranged for folding from the paper in use.
extends: book

settings: {size: half, columns: 1, booklet: true}

margins: 12mm 12mm 15mm 16mm
header: {if: false}

when:
  - if: page_width < 170
    margins: 12mm 12mm 15mm 16mm
