# This file makes the folder a kit. Each Markdown file beside it is one thing to
# print, and each file in data/ is a table. "kitpress build" makes the PDFs.

title: Harbour Lights
credits: An evening of smuggling for six players
paper: a4                 # or letter
theme: fantasy            # or scifi, plain

# Each number lives here once. Text uses it as {{ turns }}.
values:
  start: "19:00"
  turns: 6
  turn_minutes: 15
  bribe: 5

tables:
  roles:                  # refines data/roles.csv
    where: player != ""   # empty a player's cell to drop the role
    let:                  # more columns, worked out from the others
      side: lookup(factions, faction)

# Each role gets an envelope, with a checklist of what goes in it.
packs: [roles]

# The build stops rather than print one of these for the wrong reader.
# The column "secret" is its own role's without being listed.
secrets:
  roles.goal: own
  roles.hand: own
