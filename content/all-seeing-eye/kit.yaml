title: The All-Seeing Eye
credits: A role-playing game by James Hutchings, retold.
theme: fantasy
seed: 1

values:
  quality_bonus: 7        # added to the die for each quality
  quality_cap: 20
  reroll_ones: 3          # so many 1s allow a fresh start
  base_attack: 10
  base_defence: 8
  nimble: 13              # Agility from which a hero gains a point
  clumsy: 8               # Agility up to which a hero loses one
  load_per_strength: 100

tables:
  classes:
    let:
      tested: filter(qualities, row[.name] != "")
      needs: join(map(tested, .name + " " + string(row[.name])), ", ")

  party:
    let:
      courage: roll("d6") + quality_bonus
      intelligence: roll("d6") + quality_bonus
      charisma: roll("d6") + quality_bonus
      agility: roll("d6") + quality_bonus
      strength: roll("d6") + quality_bonus
      ones: 'count([courage, intelligence, charisma, agility, strength], # == quality_bonus + 1)'
      calling: lookup(classes, class)
      life: calling.life
      astral: calling.astral
      adventure_points: 0
      level: 1
      purse: (roll("d6") + 6) * 10
      things: pick(equipment, gear)
      silver: purse - sum(things, .price ?? 0)
      # Clothes protect, but add nothing to armour.
      protection: max(concat([0], map(things, .protection ?? 0)))
      armoured_agility: agility + sum(things, .agility ?? 0)
      adjustment: 'armoured_agility >= nimble ? 1 : armoured_agility <= clumsy ? -1 : 0'
      # A hero adds to the favoured score, and takes from the other.
      adjusted: 'adjustment == 0 ? "" : (adjustment > 0) == (favours == "Attack") ? "Attack" : "Defence"'
      attack: 'base_attack + (adjusted == "Attack" ? adjustment : 0)'
      defence: 'base_defence + (adjusted == "Defence" ? adjustment : 0)'
      limit: strength * load_per_strength
      carried: sum(things, .weight ?? 0) + silver
    until: >-
      ones < reroll_ones and all(calling.tested, row[.name] >= calling[.name])
    check:
      A hero favours Attack or Defence: favours in ["Attack", "Defence"]
      A hero cannot spend more than the purse holds: silver >= 0
