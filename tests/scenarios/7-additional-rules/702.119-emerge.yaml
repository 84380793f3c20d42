title: Emerge takes off the creature's mana value, but no colored mana
players:
  Alice: {battlefield: [Craw Wurm, Island], hand: [Wretched Gryff]}
  Bob: {}
script:
  - {cast: Wretched Gryff, with: emerge}
  - resolve: all
  - expect: {Alice: {hand: 1, graveyard: 1}, Wretched Gryff: {mana_value: 7}}
---
title: A creature may make mana and then be sacrificed to emerge
players:
  Alice: {battlefield: [Llanowar Elves, 3 Wastes, Island], hand: [Wretched Gryff]}
  Bob: {}
script:
  - {cast: Wretched Gryff, with: emerge}
  - resolve: all
  - expect: {Alice: {graveyard: {Llanowar Elves: 1}}}
---
title: Emerge from a quality sacrifices a permanent of that quality
cards:
  - {name: Crab Horror, cost: "{7}", type: Creature — Beast, pt: 5/5,
     text: "Emerge from artifact {4}"}
players:
  Alice: {battlefield: [Craw Wurm, Worn Powerstone], mana: C, hand: [Crab Horror]}
  Bob: {}
script:
  - {cast: Crab Horror, with: emerge}
  - {choose: Craw Wurm, refused: true}
  - resolve: all
  - expect: {Alice: {graveyard: {Worn Powerstone: 1}, battlefield: {Crab Horror: 1}}}
