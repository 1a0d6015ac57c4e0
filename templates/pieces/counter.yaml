kind: piece
about: A counter or a coin, round, square or hexagonal, with one face or two.

settings: {size: 25mm, shape: round}

drawn-for: "{{ piece_shape == 'hexagon' ? '27.5x23.8' : '25x25' }}mm"

slots:
  value: {about: The number in the middle}
  title: {from: name, about: "A word or two, on a counter without a value or under it"}
  label: {about: "What it counts, under the value"}
  icon: {about: "A picture, alone or above the value"}
  color: {from: colour, about: The colour of the rim}
  rim:
    about: The pattern that tells it apart in black. Each family of colours has its own
    choices: [ring, bars, dots, teeth, milled, diamonds, double, halves, quarters, cogs, stars, plain]
  back: {about: The value or the words on the other face}
  back-label: {default: "{{ back != '' ? label : '' }}"}
  back-icon:
  back-color: {default: "{{ color }}"}

let:
  rims: >-
    {green: "ring", yellow: "bars", blue: "dots", red: "teeth", orange: "milled", purple: "diamonds",
    brown: "cogs", teal: "double", pink: "stars", grey: "quarters", black: "halves", white: "plain"}
  small: page_width < 24
  # Type stops shrinking at 7 pt, so on a small counter a letter takes more millimetres of the drawing.
  letter: "(theme == 'fantasy' ? 1.15 : 1.35) * (piece_shape == 'hexagon' ? 27.5 : 25) / min(page_width, page_height * (piece_shape == 'hexagon' ? 1.155 : 1))"
  front_word: letter * max(map(split(string(title) + " " + string(label), " "), letters(#)))
  back_word: letter * max(map(split(string(back) + " " + string(back_label), " "), letters(#)))

colors:
  tone: "{{ color ? color : 'accent' }}"
  back-tone: "{{ back_color ? back_color : 'accent' }}"

front:
  use: face
  with:
    number: "{{ value }}"
    words: "{{ title }}"
    unit: "{{ label }}"
    symbol: "{{ icon }}"
    pattern: "{{ rim ? rim : get(rims, hue(color)) }}"
    ground: tone
    plate: "{{ front_word > (value != '' or icon ? 10.5 : 14) and small and letters(title) <= 16 ? front_word : 0 }}"

back:
  if: back != "" or back_icon != ""
  use: face
  with:
    number: "{{ letters(back) <= 4 ? back : '' }}"
    words: "{{ letters(back) > 4 ? back : '' }}"
    unit: "{{ back_label }}"
    symbol: "{{ back_icon }}"
    pattern: "{{ rim ? rim : get(rims, hue(back_color)) }}"
    ground: back-tone
    plate: "{{ back_word > (back_icon or back_label != '' ? 10.5 : 14) and small and letters(back) <= 16 ? back_word : 0 }}"

parts:
  face:
    name: face
    slots: {number: "", words: "", unit: "", symbol: "", pattern: ring, ground: tone, plate: 0}
    layers:
      - use: rim
        with:
          base: "{{ theme == 'plain' or low_ink ? 'paper' : ground }}"
          mark: "{{ theme == 'plain' ? 'ink' : low_ink ? 'readable ' + ground : pattern == 'milled' ? ground + ' 145%' : 'on ' + ground }}"
      - name: centre
        if: plate == 0
        # Words need a wider centre than a number does.
        width: "{{ letters(words) > 12 or words != '' and unit != '' ? 18.4 : words != '' or letters(unit) > 8 ? 17.4 : 15.4 }}mm"
        height: "{{ letters(words) > 12 or words != '' and unit != '' ? 18.4 : words != '' or letters(unit) > 8 ? 17.4 : 15.4 }}mm"
        shape: ellipse
        fill: &inside "{{ pattern == 'milled' and theme != 'plain' and not low_ink ? ground + ' 40%' : 'paper' }}"
        stroke: &edge "{{ theme == 'plain' ? '0.8pt ink' : '0.6pt ' + ground + ' 140%' }}"
        padding: 0.8mm 0.4mm
        gap: 1mm
        align: center
        valign: middle
        column:
          - name: icon
            icon: "{{ symbol }}"
            height: "{{ letters(words) > 20 ? 3 : number != '' or letters(words) > (small ? 8 : 12) ? 4.6 : words != '' or unit != '' ? 7.5 : 10.5 }}mm"
            min-height: 2.5mm
            margin: "0 0 {{ number != '' or words != '' ? -0.3 : 0 }}mm 0"
            color: &dark "{{ theme == 'plain' ? 'ink' : ground + ' 150%' }}"
          - name: value
            text: "{{ number }}"
            style: numeral
            font-size: "{{ symbol or words != '' and unit != '' ? 16 : letters(number) > 2 ? 19 : 23 }}pt"
            max-width: 13mm
            lines: 1
            valign: middle
          - name: title
            text: "{{ words }}"
            style: sans
            weight: bold
            font-size: "{{ number != '' or symbol ? 7 : 10 }}pt"
            leading: 100%
            max-width: 16.4mm
            max-height: 10mm
            valign: middle
          - {name: label, text: "{{ unit }}", style: sans, weight: bold, font-size: 7pt, leading: 100%, max-width: 16mm}
      # A word too long for the centre stands on a plate that reaches over the rim.
      # The slot plate is about how wide that word is, or 0 for no plate.
      - {name: centre, if: plate > 0, width: 17.4mm, height: 17.4mm, shape: ellipse, fill: *inside, stroke: *edge}
      - if: plate > 0
        align: center
        valign: middle
        gap: 0.6mm
        # One line is raised towards the middle, where the counter is widest.
        padding: "0 0 {{ (number != '' or symbol) and (words == '' or unit == '') and (letters(words) + letters(unit)) * letter < max(16.5, plate + 1) ? 4 : 0 }}mm 0"
        column:
          - {name: icon, icon: "{{ symbol }}", height: "{{ number != '' ? 3.2 : 5.6 }}mm", color: *dark}
          - {name: value, text: "{{ number }}", style: numeral, font-size: "{{ symbol ? 13 : 18 }}pt", max-width: 9mm, lines: 1}
          - name: plate
            width: fit
            min-width: 18mm
            padding: 1.2mm 0.9mm 1.3mm 0.9mm
            gap: 1.2mm
            corners: round 1.6mm
            fill: paper
            stroke: *edge
            column:
              - {name: title, text: "{{ words }}", style: sans, weight: bold, font-size: 7pt, leading: 100%, max-width: &room "{{ min(19.6, max(letters(words), letters(unit)) * letter < 16.5 ? 19.6 : max(13, plate * 1.35)) }}mm"}
              - {name: label, text: "{{ unit }}", style: sans, weight: bold, font-size: 7pt, leading: 100%, max-width: *room}

  rim:
    name: rim
    slots: {base: paper, mark: ink}
    shape: piece
    fill: "{{ base }}"
    clip: true
    layers:
      - {if: pattern == "bars", shape: rays 5, fill: "{{ mark }}"}
      - {if: pattern == "halves", shape: rays 2, fill: "{{ mark }}"}
      - {if: pattern == "quarters", shape: rays 12, fill: "{{ mark }}"}
      - {use: motif, width: 25mm, height: 25mm}

  motif:
    layers:
      - {if: pattern == "milled", around: 56, top: -8mm, width: 0.22mm, height: 10.4mm, fill: "{{ mark }}"}
      - {if: pattern == "ring", inset: 2.8mm, shape: ellipse, stroke: "0.7mm {{ mark }}"}
      - {if: pattern == "double", each: "gap in [1.6, 2.8]", inset: "{{ gap }}mm", shape: ellipse, stroke: "0.45mm {{ mark }}"}
      - {if: pattern == "dots", around: 10, top: 1.2mm, width: 2.3mm, height: 2.3mm, shape: ellipse, fill: "{{ mark }}"}
      - {if: pattern == "teeth", inset: 1.1mm, shape: star 16 72%, fill: "{{ mark }}"}
      - {if: pattern == "diamonds", around: 6, top: 0.9mm, width: 4.6mm, height: 2.8mm, shape: diamond, fill: "{{ mark }}"}
      - {if: pattern == "cogs", around: 8, top: 1.6mm, width: 3.4mm, height: 4mm, fill: "{{ mark }}"}
      - {if: pattern == "stars", around: 7, top: 0.7mm, width: 3.4mm, height: 3.4mm, shape: star 5 45%, fill: "{{ mark }}"}

when:
  - if: theme == "scifi"
    change:
      value: {font-size: "{{ symbol or words != '' and unit != '' ? 14 : letters(number) > 2 ? 16 : 20 }}pt"}
