title: A companion is fetched once, for three mana, at sorcery speed
start: upkeep
players:
  Alice:
    battlefield: [4 Wastes, 2 Plains]
    sideboard: [{card: Lurrus of the Dream-Den, companion: true}, Kaheera, the Orphanguard]
  Bob: {}
script:
  - {special: Lurrus of the Dream-Den, refused: true}
  - go_to: main1
  - {cast: Lurrus of the Dream-Den, refused: true}
  - {special: Kaheera, the Orphanguard, refused: true}
  - special: Lurrus of the Dream-Den
  - expect: {stack: 0, Alice: {hand: {Lurrus of the Dream-Den: 1}, tapped: 3, sideboard: 1}}
