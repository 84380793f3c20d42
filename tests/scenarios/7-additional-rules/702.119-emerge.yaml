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
