title: Return to Yendor
credits: After the megagame by Jim Wallman, © 1996 Megagame Makers
paper: a4
theme: fantasy
language: en

values:
  # The day
  start: "10:30"
  turns: 15
  day_minutes: 10
  night_minutes: 10
  turn_minutes: "{{ day_minutes + night_minutes }}"
  finish: "{{ clock(start, turns * turn_minutes) }}"
  # Prestige
  showing_off_gain: 1
  victory_gain: 3
  round_gain: 1
  innkeeper_penalty: 100
  gift_given: 2
  gift_refund: 1
  protected_rank: Worthy      # the Watch looks into a killing from this rank up
  # Goods
  this_year: 96
  oldest_vintage: 91
  ageing_percent: 50          # of a new bottle's price, for each year
  exotic_price: 1000
  tray_slots: 10
  transfer_minutes: 1
  # Fighting
  test_dice: 2d6
  knockout_dice: 1d6
  hit_point_factor: 10
  most_attackers: 3
  sword_counts_as: Small Sword

tables:
  roles:
    where: player != ""       # a drop-out is one emptied cell
    let:
      pack_note: '"Begin at " + lookup(taverns, tavern).name + ", " + start'

  cast:
    each: concat(roles, reserves)
    let:
      hit_points: (muscle + build) * hit_point_factor
      rank: band(ranks, prestige)
      faction: lookup(guilds, guild)
      home: lookup(taverns, tavern)
      arms: lookup(weapons, weapon)
      damage: "arms.damage + (arms.adds_muscle ? muscle : 0)"
      # An @ in a cell stands for a role, so that recasting and renaming carry through.
      confession: "secret_about ? replace(secret, '@', lookup(roles, secret_about).name) : secret"
      victim: "target ? lookup(roles, target) : ''"
    check:
      Ratings run from 2 to 12: all([muscle, build, accuracy, speed], {# in 2..12})
      Every card in a hand suits the weapon: all(pick(moves, hand), {weapon in items(.allowed)})
      Thieves have a quota, and nobody else: (guild == "Thieves") == (quota != "")
      Assassins have a target, and nobody else: (guild == "Assassins") == (target != "")
      Everybody has a goal: any(goals, {.role == id})

  goals:
    where: role in roles or role in reserves
    let:
      text: "about ? replace(detail, '@', lookup(roles, about).name) : detail"

  props:
    check:
      Somebody starts with it: lookup(roles, owner).id != ""

  banks:
    each: taverns
    where: keeper != ""
    let:
      innkeeper: lookup(roles, keeper)

  ranks:
    let:
      points: "to == '' ? string(from) + ' and up' : string(from) + '–' + string(to)"

  weapons:
    let:
      harm: "not adds_muscle ? string(damage) : damage > 0 ? 'Muscle + ' + string(damage) : 'Muscle'"

  arsenal:
    each: weapons
    where: name != "Fists or Feet"

  moves:
    let:
      color: "kind == 'Attack' ? 'red' : kind == 'Defence' ? 'blue' : 'green'"
      barred: filter(arsenal, {.name not in items(allowed)})
    check:
      Its weapons exist: len(pick(arsenal, allowed)) > 0

  numbered_moves:
    each: moves
    where: number != ""

  exchanges:
    each: mine in numbered_moves, theirs in numbered_moves
    let:
      result: lookup(results, lookup(matrix, mine.name)[theirs.name])
    check:
      The matrix reads the same from either side: result.mirror == lookup(matrix, theirs.name)[mine.name]

  wines:
    each: pedigree in pedigrees, year in oldest_vintage..this_year
    let:
      name: pedigree.name + " " + string(year)
      price: ceil(pedigree.price * (100 + (this_year - year) * ageing_percent) / 100)

  events:
    let:
      day: ceil(turns * percent / 100)

  phases:
    each: day in 1..turns, phase in ["Day", "Night"]
    let:
      begins: "clock(start, (day - 1) * turn_minutes + (phase == 'Night' ? day_minutes : 0))"
      event: "phase == 'Day' ? join(map(filter(events, {.day == day}), .name), ', ') : ''"

packs: [roles, banks, reserves]

secrets:                      # the columns secret and secret_about are "own" by their names
  roles.history: own
  roles.manner: own
  roles.hand: own
  roles.purse: own
  roles.target: own or holder.id == "provost"
  roles.quota: own or holder.id in ["guildmaster", "auditor"]
  reserves.history: own
  reserves.manner: own
  goals.goal: role == holder.id
  goals.detail: role == holder.id
  goals.about: role == holder.id
  goals.reward: role == holder.id
  contacts.knows: role == holder.id
  contacts.note: role == holder.id
  potions.effect: holder.guild == "University"
  props.owner: control
  props.truth: control
  text/guilds/*: lower(holder.guild) == file
