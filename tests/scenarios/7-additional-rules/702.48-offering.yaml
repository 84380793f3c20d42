title: An offering takes off colored mana too, at instant speed
players:
  Alice: {battlefield: [Kitsune Blademaster, 2 Wastes, Plains], hand: [Patron of the Kitsune]}
  Bob: {}
script:
  - go_to: {turn: 2, step: main1}
  - {cast: Patron of the Kitsune, with: offering}
  - resolve: all
  - expect: {Alice: {battlefield: {Patron of the Kitsune: 1}, graveyard: 1}}
