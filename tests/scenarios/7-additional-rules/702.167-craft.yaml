title: Craft takes its material from the graveyard too
players:
  Alice: {battlefield: [Inverted Iceberg, 4 Wastes, 2 Island], graveyard: [Ornithopter]}
  Bob: {}
script:
  - activate: Inverted Iceberg
  - resolve: all
  - expect: {Iceberg Titan: {pt: 6/6}, Alice: {exile: {Ornithopter: 1}}}
---
title: The cards used to craft a permanent are those that its craft cost exiled
players:
  Alice: {battlefield: [Saheeli's Lattice, Colossal Dreadmaw], graveyard: [Raptor Companion], exile: [Craw Wurm], mana: RRRRR}
  Bob: {}
script:
  - activate: Saheeli's Lattice
  - choose: [Colossal Dreadmaw, Raptor Companion]
  - resolve: all
  - expect: {Mastercraft Raptor: {pt: 9/4}}
---
title: The card used to craft a permanent is known to its enters ability
players:
  Alice: {battlefield: [Jade Seedstones], graveyard: [Craw Wurm], mana: GGGGGGG}
  Bob: {}
script:
  - activate: Jade Seedstones
  - resolve: all
  - expect: {Alice: {life: 26}}
