// Poker cards, three by three, with marks for the cuts in the margins.
#let size = (x: 63.5mm, y: 88.9mm)
#let edge = (x: (210mm - 3 * size.x) / 2, y: (297mm - 3 * size.y) / 2)
#let mark(x, y, angle) = place(top + left, dx: x, dy: y, line(length: 5mm, angle: angle, stroke: 0.25pt))
#set page("a4", margin: edge, background: for cut in range(4) {
  let (x, y) = (edge.x + cut * size.x, edge.y + cut * size.y)
  mark(x, edge.y - 7mm, 90deg)
  mark(x, 299mm - edge.y, 90deg)
  mark(edge.x - 7mm, y, 0deg)
  mark(212mm - edge.x, y, 0deg)
})
#set text(10pt, hyphenate: true)

#let face((title, corner, words)) = block(width: size.x, height: size.y, spacing: 0pt, {
  block(width: 100%, inset: 4mm, fill: maroon, text(13pt, white, weight: "bold", title + h(1fr) + corner))
  block(inset: (x: 4mm), words)
})
#for nine in csv(sys.inputs.data).slice(1).chunks(9) {
  page(grid(columns: 3, ..nine.map(face)))
}
