title: An Omen that resolves is shuffled away, and a countered one is not
players:
  Alice: {battlefield: [2 Wastes, 2 Mountain], hand: [2 Twinmaw Stormbrood]}
  Bob: {battlefield: [2 Craw Wurm, 2 Island], hand: [Counterspell]}
script:
  - {cast: Charring Bite, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Alice: {library: 41, graveyard: 0, exile: 0}}
  - {cast: Charring Bite, targets: [Craw Wurm]}
  - {cast: Counterspell, targets: [Charring Bite], by: Bob}
  - resolve: all
  - expect: {Alice: {library: 41, graveyard: 1}}
