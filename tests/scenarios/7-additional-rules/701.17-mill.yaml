title: A trigger on a player's milling goes off for each player
players:
  Alice: {battlefield: [3 Wastes, Whetstone, "Zellix, Sanity Flayer"], library: [2 Ornithopter]}
  Bob: {library: [Grizzly Bears]}
script:
  - activate: Whetstone
  - resolve: all
  - expect: {Alice: {battlefield: 7}}
---
title: Fetch Quest takes only from what it milled
players:
  Alice:
    battlefield: [5 Wastes, 2 Forest]
    hand: [Bramble Familiar]
    graveyard: [Craw Wurm]
    library: [Grizzly Bears]
  Bob: {}
script:
  - cast: Fetch Quest
  - {choose: Craw Wurm, refused: true}
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Alice: {battlefield: {Grizzly Bears: 1}}}
---
title: Each target mills by their own graveyard
players:
  Alice: {battlefield: [Riverchurn Monument, 2 Wastes, 2 Island], graveyard: [Forest]}
  Bob: {graveyard: [3 Forest]}
script:
  - {activate: Riverchurn Monument, targets: [Alice, Bob], ability: 2}
  - resolve: all
  - expect: {Alice: {graveyard: 2}, Bob: {graveyard: 6}}
