title: Swords of Cydoria
credits: House rules for Swords of Cydoria, a setting for Basic Roleplaying
paper: a4
theme: scifi
language: en
seed: 1

values:
  tiers: 8
  search_hours: 2d4
  sentence_days: 1–4

tables:
  mutants:
    let:
      tier: roll("d3")
      gifts: draw("Mutations", tier)
      marks: draw("Side Effects", tier)
      kinds: map(concat(gifts, marks), split(.path, " › ")[0])
    # No two results from one heading, so that nobody is both Giant and Miniature
    until: len(uniq(kinds)) == len(kinds)
