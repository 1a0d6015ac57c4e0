title: A Wizards’ Miscellany
credits: 'Mechanics after “Discworld: Miscellany” by Terry Pratchett and Phil Masters.'
theme: fantasy

values:
  memorisation: slots     # or recall, or none: see data/options.csv
  load_minutes: 5         # for each slot
  fastest_minutes: 1
  hurry_percent: 10       # saved for each point of margin
  fluster_percent: 20     # added by a failure
  very_hard_slots: 2
  fade_hours: 48
  fade_points: -5
  fade_least_spells: 15

tables:
  spells:
    let:
      slots: 'difficulty == "Very Hard" ? very_hard_slots : 1'
      borrowing: 'difficulty == "Very Hard" ? 10 : 5'
    check:
      A spell is Hard or Very Hard: difficulty in ["Hard", "Very Hard"]

  traits:
    let:
      entry: 'name + (note ? " (" + note + ")" : "") + (level != "" ? " " + string(level) : "")'
    check:
      A trait belongs to someone in people.csv: who in data.people

  skills:
    let:
      entry: 'name + (tl != "" ? "/TL" + string(tl) : "") + (speciality ? " (" + speciality + ")" : "") + "-" + string(level)'
    check:
      A skill belongs to someone in people.csv: who in data.people

  cast:
    each: people
    let:
      speed: (dx + ht) / 4
      move: floor(speed)
      dodge: floor(speed)
      own_traits: filter(traits, .who == id)
      magery: sum(filter(own_traits, .name == "Magery"), .level)
      eidetic: sum(filter(own_traits, .name == "Eidetic Memory"), .level)
      slots: iq + magery + eidetic
      stored: pick(spells, loaded)
      used: sum(stored, .slots)
      free: slots - used
      loading: used * load_minutes
    check:
      A wizard cannot store more than the slots hold: used <= slots
