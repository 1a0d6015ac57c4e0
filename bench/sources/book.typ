#set page("a4", margin: 18mm, columns: 2, numbering: "1")
#set columns(gutter: 6mm)
#set text(10pt, hyphenate: true)
#set par(justify: true)
#set table(stroke: 0.3pt, inset: 3pt)
#show table: it => {
  set text(8pt)
  set par(justify: false)
  it
}
#outline(depth: 3)
#pagebreak()

