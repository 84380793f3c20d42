title: 701.67b (1) Waterbending pays for its own cost, and none of the mana cost
players:
  Alice: {battlefield: [7 Ornithopter, 2 Island], hand: [Spirit Water Revival, Island]}
  Bob: {}
script:
  - {cast: Spirit Water Revival, with: additional, refused: "118.3"}
  - play: Island
  - {cast: Spirit Water Revival, with: additional}
  - resolve: all
  - expect: {Alice: {hand: 7, tapped: {Ornithopter: 6, Island: 3}}}
---
title: Waterbending taps artifacts and creatures, its source too
players:
  Alice: {battlefield: [Geyser Leaper, Ornithopter, Bonesplitter, Wastes]}
  Bob: {}
script:
  - activate: Geyser Leaper
  - resolve: all
  - expect: {Alice: {tapped: 4, graveyard: 1}}
---
title: Paying a waterbend cost with mana alone is waterbending
cards:
  - {name: Well, cost: "{0}", type: Enchantment, text: "Waterbend {1}: You gain 1 life."}
players:
  Alice: {battlefield: [Well, Avatar Aang, Island]}
  Bob: {}
script:
  - {activate: Well, pay: [Island]}
  - resolve: all
  - expect: {Alice: {hand: 1}}
