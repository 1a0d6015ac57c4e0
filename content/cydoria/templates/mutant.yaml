extends: card
about: A card whose picture is small, so that three mutations fit as well as one.

styles:
  body: {font-size: 8.5pt, leading: 10.5pt, above: 2.5pt, below: 2.5pt}

change:
  picture: {height: 22mm, min-height: 12mm}
