title: The lands of all the votes for Redhorn Pass enter together, so each is the seventh for Field of the Dead
players:
  Alice:
    battlefield: [Field of the Dead, Forest, Island, Wastes, Taiga, Llanowar Elves]
    hand: [Travel Through Caradhras]
    library: [Swamp, Mountain]
    filler: none
  Bob: {}
script:
  - cast: Travel Through Caradhras
  - choose: {option: Redhorn Pass}
  - {choose: {option: Redhorn Pass}, by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Zombie: 2}}}
---
title: Sylvan Primordial searches once, and its Forests enter together
players:
  Alice:
    battlefield: [Field of the Dead, Forest, Island, Wastes, Swamp, 2 Llanowar Elves]
    hand: [Sylvan Primordial]
    library: [Taiga, Bayou]
  Bob: {battlefield: [Island]}
  Carol: {battlefield: [Island]}
script:
  - cast: Sylvan Primordial
  - resolve: all
  - expect: {Alice: {battlefield: {Zombie: 2}}}
