title: Levels set a base size, to which counters add
players:
  Alice: {battlefield: [{card: Caravan Escort, counters: {level: 4, +1/+1: 1}}, 4 Wastes]}
  Bob: {}
script:
  - expect: {Caravan Escort: {pt: 3/3, lacks: first strike}}
  - activate: Caravan Escort
  - {activate: Caravan Escort, refused: true}
  - resolve: all
  - expect: {Caravan Escort: {pt: 6/6, has: first strike}}
---
title: A later effect that sets a size beats a level
players:
  Alice:
    battlefield: [{card: Caravan Escort, counters: {level: 5}}, Wastes, Island]
    hand: [Turn to Frog]
  Bob: {}
script:
  - {cast: Turn to Frog, targets: [Caravan Escort]}
  - resolve: all
  - expect: {Caravan Escort: {pt: 1/1, lacks: first strike}}
---
title: A copy of a leveler has no levels
players:
  Alice:
    battlefield: [{card: Caravan Escort, counters: {level: 5}}, 3 Wastes, Island]
    hand: [{card: Clone, as: twin}]
  Bob: {}
script:
  - cast: Clone
  - resolve: all
  - expect: {twin: {pt: 1/1}}
