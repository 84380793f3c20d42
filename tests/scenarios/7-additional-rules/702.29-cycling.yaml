title: Cycling triggers, and typecycling searches by type
players:
  Alice:
    battlefield: [4 Wastes, Forest]
    hand: [Krosan Tusker, Lorien Revealed, Ash Barrens]
    library: [Forest, Tundra, Plains]
  Bob: {}
script:
  - activate: Lorien Revealed
  - resolve: all
  - expect: {Alice: {hand: {Tundra: 1}}}
  - {activate: Ash Barrens, ability: 2}
  - choose: Plains
  - resolve: all
  - activate: Krosan Tusker
  - choose: Forest
  - resolve: all
  - expect: {Alice: {hand: 4, graveyard: 3}}
---
title: Cycling discards as a cost
cards:
  - {name: Spare, cost: "{5}", type: Creature — Beast, text: "Cycling {1}", pt: 1/2}
players:
  Alice: {battlefield: [Forest], hand: [Spare]}
  Bob: {}
script:
  - activate: Spare
  - expect: {Alice: {graveyard: 1, hand: 0}}
  - resolve: all
  - expect: {Alice: {hand: 1}}
