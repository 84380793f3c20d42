title: Caged Sun adds to a land's mana of the chosen color, once, and without the stack
players:
  Alice: {battlefield: [Caged Sun, Forest, Island, Gaea's Cradle, 2 Llanowar Elves]}
  Bob: {battlefield: [Forest]}
script:
  - choose: green
  - expect: {Llanowar Elves: {pt: 2/2}}
  - activate: Island
  - activate: Llanowar Elves
  - expect: {Alice: {mana: UG}}
  - activate: Gaea's Cradle
  - expect: {stack: 0, Alice: {mana: UGGGG}, cites: ["605.4a"]}
  - {activate: Bob's Forest, by: Bob}
  - expect: {Bob: {mana: G}, Alice: {mana: UGGGG}}
---
title: Automatic payment counts on Caged Sun, even for a land that is not tapped for its mana
cards:
  - {name: Sinking Bog, type: Land, text: "Sacrifice this land: Add {G}."}
players:
  Alice: {battlefield: [Caged Sun, 2 Forest, Sinking Bog], hand: [Craw Wurm, Enormous Baloth]}
  Bob: {}
script:
  - choose: green
  - {cast: Enormous Baloth, refused: true}
  - cast: Craw Wurm
  - expect: {Alice: {mana: "", graveyard: {Sinking Bog: 1}}}
---
title: Caged Sun also sees the mana of a land's ability that uses the stack
players:
  Alice: {battlefield: [Caged Sun], hand: [Crumbling Vestige]}
  Bob: {}
script:
  - choose: red
  - play: Crumbling Vestige
  - resolve: 1
  - choose: red
  - expect: {stack: 0, Alice: {mana: RR}}
---
title: The mana of an Aura on a land is not the land's, so Caged Sun ignores it
players:
  Alice: {battlefield: [Caged Sun, Island, {card: Wild Growth, attached_to: Island}]}
  Bob: {}
script:
  - choose: green
  - activate: Island
  - expect: {Alice: {mana: UG}}
