kind: document
about: A rulebook, with a title page, contents and chapter openers when it is long enough.

settings: {columns: 2}

slots:
  title: {from: name, about: "The title, on the title page and in the footer"}
  subtitle: {about: A line under the title}
  label: {about: A line in small capitals above the title}
  icon: {about: The emblem}
  color: {about: Replaces the theme's accent colour}
  credits: {default: "{{ kit_credits }}", about: A line at the foot of the title page}
  edition: {about: The last line of the title page}

let:
  # In a kit the title page names the game, and the book's own title goes on the ribbon.
  in_series: kit_title != "" and kit_title != title
  # "Return to Yendor" is set as a small "Return to" over a large "Yendor".
  series_words: split(kit_title, " ")
  has_lead: len(series_words) in 3..4 and series_words[-2] matches "^[a-z]+$"
  lead_words: 'has_lead ? len(series_words) - 1 : len(series_words) > 2 and lower(series_words[0]) == "the" ? 1 : 0'

colors:
  accent: "{{ color and theme != 'plain' ? 'readable ' + color : '' }}"

margins: 24mm 16mm 24mm 20mm
mirror: true
gutter: 7mm

cover:
  use: title-page
  with:
    cover_lead: "{{ in_series or has_lead ? join(take(series_words, lead_words), ' ') : '' }}"
    cover_name: "{{ in_series or has_lead ? replace(join(series_words[lead_words:], ' '), '-', '\u2011') : title }}"
    cover_ribbon: "{{ in_series ? title : '' }}"
heading: {use: masthead}
contents: {use: contents-heading}
contents-entry: {use: contents-line}
opener: {use: chapter-opener}
header: {use: running-head}
footer:
  use: running-foot
  with: {running_title: "{{ in_series ? kit_title : title }}"}

when:
  - if: page_width < 170
    margins: 18mm 12mm 18mm 16mm
    gutter: 5mm
