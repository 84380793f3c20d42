title: 609.4a (1) Two "as though" effects work together on one casting
start: upkeep
players:
  Alice: {battlefield: [Vedalken Orrery, Mycosynth Lattice, 3 Forest], hand: [Divination]}
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: Colorless mana pays for colors, but no color pays for colorless
players:
  Alice: {battlefield: [Mycosynth Lattice, Wastes, 2 Forest], hand: [Lightning Bolt, Warping Wail]}
  Bob: {}
script:
  - {cast: Lightning Bolt, targets: [Bob], pay: [Wastes]}
  - {cast: Warping Wail, modes: 3, refused: true}
---
title: Mana of any type pays for creature spells alone (118.14)
players:
  Alice: {battlefield: [Vizier of the Menagerie, Wastes], hand: [Savannah Lions, Opt]}
  Bob: {}
script:
  - {cast: Opt, refused: true}
  - cast: Savannah Lions
  - expect: {stack: 1}
