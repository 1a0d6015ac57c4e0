kind: piece
about: A playing card, with or without a picture, and its back.

settings: {size: poker}

# Lengths suit a card whose shorter side is 63 mm, and are scaled for any other.
drawn-for: 63x63mm

slots:
  title: {from: name, about: The name at the top}
  subtitle: {about: "A word or two on a plaque, such as the card's kind"}
  icon: {about: The picture}
  image: {about: A picture file. The icon then stands in its corner}
  color: {from: colour, about: Replaces the theme's accent colour}
  corner: {about: "A number at the top left, such as the cost"}
  footer: {about: Small print at the foot}
  code: {about: A mark at the bottom right}
  values: {about: "A list of scores, each with a label and a value, and run-on if wanted"}
  strip: {about: "A row of results, each with a value, and a label, icon and tint if wanted"}
  title-band: {default: solid, choices: [solid, open], about: Tells two kinds of card apart without colour}
  title-place: {choices: [top, middle], about: "On a card without a picture. By default top if there is much to read"}
  text-align: {choices: [left, center], about: "By default left, but short texts are centred in the fantasy theme"}
  back: {about: The words or the picture file on the back}
  back-subtitle: {default: "{{ letters(kit_title) <= 22 and kit_title != back ? kit_title : '' }}", about: Under the words on the back}
  back-icon: {about: Above the words on the back}
  back-color: {about: "The back's colour, which does not follow the front's"}

let:
  pictured: icon != "" or image != ""
  worded: has_body or subtitle != "" or footer != "" or code != "" or values or strip
  solid: title_band == "solid" and not low_ink
  # How much there is to read, in letters, and how much fits under a tall heading.
  load: >-
    not values ? body_letters :
    body_letters + (len(values) < 3 ? 40 * len(values) : sum(values, max(25, letters(.label) + letters(.value) + 8)))
  room: 280
  banded: "pictured or (title_place ? title_place == 'top' : load > room)"
  ranged: "text_align ?? (theme == 'fantasy' and body_letters <= 220 ? 'center' : 'left')"
  # Short values stand in cells while there is room, and the others run on in a line.
  longest_label: 10
  longest_value: 7
  scores: >-
    values and load <= room + (pictured ? 40 : 170) ?
    filter(values, not get(#, "run-on") and .value != "" and letters(.value) <= longest_value and letters(.label) <= longest_label) : []
  traits: >-
    values and (not scores or len(scores) < len(values)) ?
    filter(values, not scores or get(#, "run-on") or .value == "" or letters(.value) > longest_value or letters(.label) > longest_label) : []

colors:
  accent: "{{ color and theme != 'plain' ? 'readable ' + color : '' }}"
  band: "{{ solid ? 'accent' : 'paper' }}"
  on-band: "{{ solid ? 'paper' : 'accent' }}"
  pennant: "{{ solid ? '#F0D48A' : 'accent' }}"
  pattern: accent 11%
  reverse: "{{ back_color and theme != 'plain' ? 'readable ' + back_color : 'theme accent' }}"

styles:
  body: {font-size: 10pt, leading: 12pt, above: 3.5pt, below: 3.5pt}
  small: {like: sans, font-size: 7pt, leading: 8pt, color: muted}

front:
  name: card
  padding: 4mm
  column:
    - {if: banded, use: header}
    - {if: pictured, use: picture, height: "{{ strip or values ? '39%' : '47%' }}", min-height: 14mm, grow: "{{ has_body ? 0 : 1 }}"}
    - {if: banded and worded, use: plaque}
    - {if: not banded, use: crown, height: "{{ has_body or values ? '26%' : '40%' }}", min-height: 8mm}
    - {if: not banded, use: heading}
    - {if: worded, use: text, grow: "{{ has_body or not pictured ? 1 : 0 }}"}
    - {use: frame, inset: 4mm}
    - {if: corner != "", use: corner, left: 6.6mm, top: 4mm}

back:
  name: back
  if: back != "" or back_icon != ""
  layers:
    - {if: is_picture(back), image: "{{ back }}"}
    - {if: not is_picture(back), use: lattice}
    - {if: not is_picture(back) and letters(back) <= 24, use: lozenge}
    - {if: not is_picture(back) and letters(back) > 24, use: back-panel}

parts:
  frame: {name: frame, corners: cut 2.5mm, stroke: 1.2pt accent}

  header:
    name: header
    height: 11mm
    corners: cut 2.5mm 2.5mm 0 0
    fill: band
    layers:
      - name: title
        text: "{{ title }}"
        margin: "1.3mm {{ corner != '' and theme != 'scifi' ? 7 : 3 }}mm 1.3mm {{ corner == '' ? 3 : theme == 'scifi' ? '12.5' : '11.5' }}mm"
        style: display
        font-size: 14pt
        leading: 104%
        color: on-band
        align: center
        valign: middle
      - {name: stud, if: corner != "", right: 3.6mm, width: 2.8mm, height: 2.8mm, shape: diamond, fill: "{{ solid ? 'pennant' : 'ornament' }}"}

  corner:
    name: corner-flag
    width: 7.8mm
    height: "{{ banded and not pictured ? '12.6mm' : '14.6mm' }}"
    polygon: "0 0, 100% 0, 100% 83%, 50% 100%, 0 83%"
    fill: pennant
    stroke: 0.9pt accent
    padding: 1mm 0.6mm 4mm 0.6mm
    layers:
      - {name: corner, text: "{{ corner }}", style: numeral, font-size: 17pt, leading: 100%, color: on pennant, align: center, valign: middle}

  picture:
    name: picture
    layers:
      - {name: image, image: "{{ image }}", corners: "cut 0 0 {{ worded ? '0 0' : '2.5mm 2.5mm' }}"}
      - {if: not image, use: pattern, corners: "cut 0 0 {{ worded ? '0 0' : '2.5mm 2.5mm' }}"}
      - {top: -0.45pt, left: 0, right: 0, height: 0.9pt, fill: accent}
      - {if: not image, use: medallion, margin: "2.4mm 2.4mm {{ subtitle != '' and not landscape ? '4' : '2.4' }}mm 2.4mm"}
      - if: image and icon
        right: 1.8mm
        top: 1.8mm
        width: 10mm
        height: 10mm
        shape: ellipse
        fill: paper
        stroke: 0.9pt accent
        layers:
          - {name: small-icon, inset: 16%, icon: "{{ icon }}", color: accent}

  pattern: {name: pattern, fill: pattern, shape: "{{ solid ? 'rays 22' : 'rings 3.2mm' }}"}

  medallion:
    aspect: 1
    max-width: 42mm
    layers:
      - layers:
          - {if: solid, shape: star 32 90%, fill: accent}
          - {inset: "{{ solid ? '8%' : '3%' }}", shape: ellipse, fill: paper, stroke: 1.3pt accent}
          - {inset: "{{ solid ? '11.5%' : '7%' }}", shape: ellipse, stroke: 0.5pt ornament}
      - {name: icon, inset: 22%, icon: "{{ icon }}", color: accent}

  # The line under the picture, and the subtitle that stands on it.
  plaque:
    name: plaque
    margin: "{{ subtitle == '' ? 0 : pictured ? '-2.7' : 2 }}mm 0 {{ pictured or subtitle != '' ? 0 : 1 }}mm 0"
    layers:
      - {left: 0, right: 0, height: 0.7pt, fill: accent}
      - name: subtitle
        text: "{{ subtitle }}"
        width: fit
        min-width: 28mm
        max-width: 92%
        min-height: 5.4mm
        max-height: 10mm
        padding: 1.2mm 3.5mm
        polygon: "0 50%, 2.4mm 0, 100%-2.4mm 0, 100% 50%, 100%-2.4mm 100%, 2.4mm 100%"
        fill: paper
        stroke: 0.7pt accent
        style: label
        font-size: 7.5pt
        leading: 110%
        color: accent
        align: center
        valign: middle

  # The top of a card that has no picture.
  crown:
    name: crown
    stroke-bottom: 0.7pt accent
    layers:
      - {name: crown-pattern, fill: pattern, shape: "{{ title_band == 'solid' ? 'rays 26' : 'rings 3.2mm' }}", focus: 50% 100%, corners: cut 2.5mm 2.5mm 0 0}
      - {left: 0, right: 0, bottom: -0.35pt, height: 0.7pt, fill: accent}
      - {use: emblem, bottom: -5.5mm, width: 11mm, height: 11mm}

  emblem:
    shape: ellipse
    fill: paper
    stroke: 0.7pt accent
    layers:
      - {inset: 20%, rotate: 45, shape: star 4 30%, fill: ornament}
      - {inset: 8%, shape: star 4 24%, fill: accent}

  heading:
    name: heading
    padding: 9mm 3.5mm 0 3.5mm
    gap: 3mm
    align: center
    column:
      - {name: title, text: "{{ title }}", style: display, font-size: "{{ load ? '17pt' : '22pt' }}", leading: 108%, color: accent, max-height: "{{ load ? '13mm' : '22mm' }}"}
      - {name: subtitle, text: "{{ subtitle }}", style: label, font-size: 7.5pt, leading: 120%}
      - {use: rule}

  rule:
    width: 36mm
    height: 2.4mm
    valign: middle
    gap: 0.9mm
    row:
      - {grow: 1, height: 0.45mm, fill: ornament, polygon: "0 50%, 100% 0, 100% 100%"}
      - {width: 1.2mm, height: 1.2mm, shape: diamond, fill: ornament}
      - {width: 2.4mm, height: 2.4mm, shape: diamond, fill: accent}
      - {width: 1.2mm, height: 1.2mm, shape: diamond, fill: ornament}
      - {grow: 1, height: 0.45mm, fill: ornament, polygon: "0 0, 100% 50%, 0 100%"}

  text:
    name: text
    padding: 2mm 3.2mm 2.2mm 3.2mm
    gap: 1.8mm
    valign: bottom
    column:
      - {name: body, body: true, grow: 2, align: "{{ ranged }}", valign: "{{ ranged == 'center' ? 'middle' : 'top' }}", font-size: "{{ strip ? '90%' : pictured ? '100%' : '105%' }}"}
      - {if: not banded and not values and not strip, grow: 1, margin: -1.8mm 0 0 0}
      - {if: scores, use: scores}
      - name: values
        if: traits
        text: "{{ join(map(traits, .value == '' ? .label : .label + ':\_' + string(.value)), '\_· ') }}"
        style: small
        font-size: 8pt
        color: ink
        align: "{{ ranged }}"
        margin: 0.6mm 0
      - {if: strip, use: strip}
      - if: footer != "" or code != ""
        margin: 0.6mm 0 0 0
        gap: 2mm
        valign: bottom
        align: right
        row:
          - {name: footer, text: "{{ footer }}", style: small, grow: 1, align: left, max-height: "{{ large_print ? '7mm' : '' }}"}
          - {name: code, text: "{{ code }}", style: small, weight: bold, max-width: 50%, align: right}

  scores:
    name: scores
    columns: "{{ len(scores) <= 3 ? len(scores) : len(scores) not in [5, 6, 9] ? (all(scores, letters(.label) <= longest_label - 3 and letters(.value) <= longest_label - 5) ? 4 : len(scores) == 4 ? 2 : 3) : 3 }}"
    width: "{{ len(scores) == 1 ? '22mm' : '' }}"
    place: "{{ ranged }}"
    gap: 0.8mm
    grid:
      - each: score in scores
        padding: 1.4mm 0.3mm
        gap: 1.3mm
        fill: panel
        stroke: 0.4pt hairline
        align: center
        column:
          - {name: value, text: "{{ score.value }}", style: numeral, font-size: 11pt, lines: 1, color: accent}
          - {name: label, text: "{{ score.label }}", style: small}

  strip:
    name: strip
    gap: 0.4mm
    row:
      - each: cell in strip
        grow: 1
        gap: 0.7mm
        valign: bottom
        column:
          - height: 4mm
            gap: 0.5mm
            align: center
            valign: middle
            row:
              - {name: strip-label, text: "{{ get(cell, 'label') }}", style: small, weight: bold, color: ink, lines: 1}
              - {name: strip-icon, icon: "{{ get(cell, 'icon') }}", width: 3.6mm, height: 3.6mm, color: ink}
          - name: strip-value
            text: "{{ cell.value }}"
            height: 4.6mm
            style: small
            weight: bold
            tint: "{{ get(cell, 'tint') ?? 'outlined' }}"
            lines: 1
            align: center
            valign: middle

  # The back has no border, which would show any drift of the printer.
  lattice:
    name: lattice
    layers:
      - tile: true
        width: 9mm
        height: 11mm
        layers:
          - {shape: diamond, stroke: 0.35pt reverse 40%}
          - {width: 2.2mm, height: 2.7mm, shape: diamond, fill: ornament 80%}
          - {left: -0.65mm, top: -0.8mm, width: 1.3mm, height: 1.6mm, shape: diamond, fill: reverse 60%}

  lozenge:
    name: lozenge
    width: 48mm
    height: "{{ landscape ? '52mm' : '58mm' }}"
    layers:
      - name: lozenge-ground
        layers:
          - {shape: diamond, fill: "{{ low_ink ? 'paper' : 'reverse' }}", stroke: 1.2pt reverse}
          - {inset: 4.5%, shape: diamond, stroke: 0.5pt ornament}
          - {height: 10mm, polygon: "1.5% 50%, 10% 0, 90% 0, 98.5% 50%, 90% 100%, 10% 100%", fill: paper, stroke: 0.6pt reverse}
      - {name: back-title, text: "{{ back }}", width: 37mm, height: 8mm, style: display, font-size: 17pt, leading: 100%, color: reverse, align: center, valign: middle}
      - top: 21%
        height: 18%
        color: "{{ low_ink ? 'reverse' : 'paper' }}"
        layers:
          - {name: back-icon, icon: "{{ back_icon }}"}
          - {if: not back_icon, aspect: 1, shape: star 4 28%, fill: "{{ low_ink ? 'reverse' : 'paper' }}"}
      - {if: back_subtitle == "", top: 68%, width: 3mm, height: 3.6mm, shape: diamond, fill: "{{ low_ink ? 'reverse' : 'paper' }}"}
      - name: back-subtitle
        if: letters(back_subtitle) <= longest_label - 1
        text: "{{ back_subtitle }}"
        top: 61%
        width: 23mm
        height: 7mm
        style: label
        font-size: 7pt
        leading: 120%
        color: "{{ low_ink ? 'reverse' : 'paper' }}"
        align: center
        valign: middle
      # Words too long for the lozenge's point stand on a ribbon across it.
      - name: back-subtitle
        if: letters(back_subtitle) >= longest_label
        text: "{{ back_subtitle }}"
        top: 64%
        width: fit
        max-width: 46mm
        padding: 1.4mm 2.6mm
        corners: cut 1.2mm
        fill: paper
        stroke: 0.6pt reverse
        style: label
        font-size: 7pt
        leading: 120%
        color: reverse
        align: center

  back-panel:
    name: back-panel
    margin: 7mm
    padding: 4mm
    gap: 3.5mm
    corners: cut 2.5mm
    fill: paper
    stroke: 1.2pt reverse
    align: center
    valign: middle
    column:
      - {name: back-icon, icon: "{{ back_icon }}", height: 12mm, color: reverse}
      - {name: back-text, text: "{{ back }}", font-size: 110%}
      - {name: back-subtitle, text: "{{ back_subtitle }}", style: label, font-size: 7pt, color: reverse}

when:
  - if: landscape
    let: {room: 140}
    front:
      name: card
      padding: 4mm
      column:
        - {if: banded, use: header}
        - {if: not banded, use: crown, height: "{{ has_body ? '16%' : '32%' }}", min-height: 6.5mm}
        - {if: not banded, use: heading}
        - grow: 1
          # A picture by itself takes the room that is left, whatever its proportions.
          height: "{{ worded ? '' : '10mm' }}"
          row:
            - {if: pictured, use: picture, width: 38%, grow: "{{ worded ? 0 : 1 }}", clip: true, corners: cut 0 0 0 2.5mm}
            - if: worded
              grow: 1
              stroke-left: "{{ pictured ? '0.7pt accent' : 'none' }}"
              column:
                - {if: banded and subtitle != "", use: plaque, margin: 2.5mm 0 0 0}
                - {if: banded and not pictured and subtitle == "", height: 0.9pt, fill: accent}
                - {use: text, grow: 1}
        - {use: frame, inset: 4mm}
        - {if: corner != "", use: corner, left: 6.6mm, top: 4mm}

  # A small card gives up picture to keep its text readable.
  - if: min(page_width, page_height) < 52
    drawn-for: 54x54mm
    let: {room: 80, longest_label: 7, longest_value: 4}

  - if: large_print
    let: {room: 60}
    change:
      header: {height: 14mm}

  - if: low_ink or theme == "plain"
    colors: {pattern: none}

  - if: theme == "scifi"
    colors: {pennant: "{{ low_ink ? 'paper' : 'ornament' }}"}
    styles:
      body: {font-size: 8.5pt, leading: 11.5pt}
    change:
      frame: {corners: cut 0 4.5mm 0 4.5mm}
      header: {corners: cut 0 4.5mm 0 0}
      stud: {if: false}
      text: {padding: 2.6mm 3.2mm 3mm 3.2mm}
      title: {align: left, font-size: "{{ banded ? '13pt' : load ? '15pt' : '20pt' }}"}
      image: {corners: none}
      heading: {align: left}
      corner-flag: {left: 4mm, width: 11mm, height: 11mm, polygon: "0 0, 100% 0, 76% 100%, 0 100%", stroke: none, padding: 1mm 2.2mm 1mm 0.8mm}
      corner: {font-size: 15pt}
      crown-pattern: {use: pattern, shape: rectangle, fill: none, corners: cut 0 4.5mm 0 0}
      lozenge-ground:
        layers:
          - {margin: 6% 0, corners: cut 0 7mm 0 7mm, fill: "{{ low_ink ? 'paper' : 'reverse' }}", stroke: 1.2pt reverse}
          - {height: 10mm, fill: paper, stroke: 1.2pt reverse}
          - {left: 0, top: 6%, width: 9mm, height: 1.6mm, polygon: "0 0, 100% 0, 85% 100%, 0 100%", fill: ornament}
      back-panel: {corners: cut 0 4.5mm 0 4.5mm}
    parts:
      pattern:
        clip: true
        layers:
          - {tile: true, width: 4mm, height: 4mm, stroke-top: 0.4pt pattern 115%, stroke-left: 0.4pt pattern 115%}
      medallion:
        aspect: 1.155
        max-width: 44mm
        layers:
          - layers:
              - {polygon: "0 50%, 25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%", fill: paper, stroke: 0.6pt accent}
              - {inset: 5%, polygon: "0 50%, 25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%", fill: band, stroke: 1.3pt accent}
          - {name: icon, inset: 19%, icon: "{{ icon }}", color: on-band}
      plaque:
        name: plaque
        stroke-top: 0.7pt accent
        column:
          - name: subtitle
            text: "{{ subtitle }}"
            width: fit
            padding: 1.5mm 5mm 1.5mm 3.2mm
            polygon: "0 0, 100% 0, 100%-2.5mm 100%, 0 100%"
            fill: band
            stroke: 0.7pt accent
            style: label
            font-size: 7pt
            leading: 115%
            color: on-band
      emblem:
        layers:
          - {shape: hexagon, fill: band, stroke: 0.9pt accent}
          - {inset: 30%, shape: ellipse, stroke: 0.9pt on-band}
          - {inset: 43%, shape: ellipse, fill: on-band}
      rule:
        height: 1.6mm
        gap: 0.2mm
        valign: bottom
        row:
          - {grow: 1, height: 0.9pt, fill: accent, margin: 0 1mm 0 0}
          - {each: n in 1..5, width: 2mm, height: 1.6mm, fill: ornament, polygon: "45% 0, 100% 0, 55% 100%, 0 100%"}
      lattice:
        name: lattice
        layers:
          - tile: true
            width: 7mm
            height: 7mm
            layers:
              - {stroke-top: 0.3pt reverse 30%, stroke-left: 0.3pt reverse 30%}
              - {width: 0.9mm, height: 0.9mm, fill: reverse 60%}

  - if: theme == "plain"
    styles:
      body: {leading: 13pt}
    change:
      frame: {stroke: 1.5pt ink}
      crown: {height: "{{ has_body ? '6%' : '16%' }}", min-height: 0, stroke-bottom: none, layers: []}
      heading: {gap: 3.6mm, padding: "{{ corner != '' ? 13 : has_body ? 5 : 16 }}mm 3.5mm 0 3.5mm"}
      stud: {if: false}
      subtitle: {font-size: 8.5pt}
      lattice:
        layers:
          - {tile: true, width: 9mm, height: 11mm, shape: diamond, stroke: 0.3pt ink}
    parts:
      corner:
        name: corner-flag
        margin: 2.4mm 0 0 -1.2mm
        width: 8.6mm
        height: 6.2mm
        padding: 0 0.6mm
        stroke-right: "0.9pt {{ banded ? 'on-band' : 'ink' }}"
        layers:
          - {name: corner, text: "{{ corner }}", style: numeral, font-size: 15pt, leading: 100%, color: "{{ banded ? 'on-band' : 'ink' }}", align: center, valign: middle}
      medallion: {name: icon, icon: "{{ icon }}", max-width: 36mm, padding: 10%, color: ink}
      rule: {height: 0.9pt, fill: ink}

  # On a round or six-sided card the frame stands inside the cut.
  - if: piece_shape != "rectangle"
    drawn-for: "{{ piece_shape == 'round' ? '82mm' : '94mm' }}"
    change:
      card: {width: "{{ piece_shape == 'round' ? '77%' : '67%' }}", height: "{{ piece_shape == 'round' ? '77%' : '67%' }}"}
      back-panel: {margin: 21%}
