kind: box
about: The streets of images/city-map.svg, with the taverns and places where the data puts them.

wide: true
breakable: false
above: 10pt
below: 12pt

parts:
  pin:
    slots: {spot: "", tone: accent, outline: ellipse}
    left: "{{ spot.map_x }}%"
    top: "{{ spot.map_y }}%"
    offset: -50% -6mm
    width: 17%
    gap: 0.8mm
    align: center
    column:
      - width: 9mm
        height: 9mm
        shape: "{{ outline }}"
        fill: "{{ low_ink ? 'paper' : tone }}"
        stroke: "0.8pt {{ low_ink ? tone : 'paper' }}"
        layers:
          - {inset: 18%, icon: "{{ spot.icon }}", color: "{{ low_ink ? tone : 'paper' }}"}
      - {text: "{{ trimPrefix(spot.name, 'The ') }}", style: sans, weight: bold, font-size: 8.5pt, leading: 105%, align: center, outline: 2pt paper}

box:
  aspect: "10:7"
  layers:
    - {image: images/city-map.svg, inset: 0, fit: stretch}
    - each: t in taverns
      use: pin
      with: {spot: "{{ t }}", tone: "{{ theme == 'plain' ? 'ink' : lookup(guilds, t.faction).color }}"}
    - each: p in places
      use: pin
      with: {spot: "{{ p }}", tone: "{{ p.in_play ? 'ink' : 'muted' }}", outline: rectangle}
