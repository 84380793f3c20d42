title: Each draw returns a card, and the one for which none is left loses the game
players:
  Alice: {battlefield: [Forbidden Crypt, 3 Island], hand: [Divination], graveyard: [Shock]}
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - expect: {winner: Bob}
---
title: A draw is replaced by a card from the graveyard
players:
  Alice: {battlefield: [Forbidden Crypt, 3 Island], hand: [Divination], graveyard: [2 Shock]}
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - expect: {Alice: {hand: {Shock: 2}, exile: {Divination: 1}}}
---
title: Damage exiles cards instead, until there are too few
players:
  Alice: {battlefield: [Nefarious Lich], graveyard: [3 Forest]}
  Bob: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {Alice: {life: 20, graveyard: 1, exile: 2}}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: {winner: Bob}
