// A PDF for each role, from one process.
#let cast = csv(sys.inputs.data, row-type: dictionary)
#let section(title, words) = {
  heading(level: 2, title)
  words.split("\n\n").map(par).join()
}
#for role in cast {
  document(role.id + ".pdf", {
    set page("a4", margin: 18mm, numbering: "1")
    set text(11pt, hyphenate: true)
    set par(justify: true)
    heading(role.name)
    section("History", role.history)
    section("Goals", role.goals)
    section("Rumours", role.rumours)
    heading(level: 2, "Guild")
    table(columns: 2, ..for other in cast.filter(other => other.guild == role.guild) { (other.name, other.guild) })
  })
}
