title: 603.8 (1) A state trigger does not trigger again while it is on the stack
cards:
  - name: Empty Purse
    cost: "{1}"
    type: Artifact
    text: Whenever you have no cards in hand, draw two cards.
players:
  Alice: {battlefield: [Empty Purse, Forest], hand: [Island]}
  Bob: {}
script:
  - play: Island
  - activate: Forest
  - expect: {stack: 1}
  - resolve: all
  - expect: {Alice: {hand: 2}}
---
title: 603.8 (1) A state trigger sees a hand that is empty for a moment
cards:
  - name: Empty Purse
    cost: "{1}"
    type: Artifact
    text: Whenever you have no cards in hand, draw two cards.
players:
  Alice: {battlefield: [Empty Purse], hand: [Tolarian Winds, Island], mana: UU}
  Bob: {}
script:
  - cast: Tolarian Winds
  - resolve: 1
  - expect: {stack: [Empty Purse], Alice: {hand: 1}}
---
title: A countered state trigger triggers again
players:
  Alice: {battlefield: [{card: Dark Depths, counters: {ice: 1}}, 3 Wastes]}
  Bob: {battlefield: [Island], hand: [Stifle]}
script:
  - activate: Dark Depths
  - resolve: 1
  - {cast: Stifle, targets: [Dark Depths], by: Bob}
  - resolve: all
  - expect: {Alice: {battlefield: {Marit Lage: 1}}}
---
title: A state trigger sees a gained keyword (603.8)
players:
  Alice: {battlefield: [Floodgate], hand: [Jump], mana: U}
  Bob: {}
script:
  - {cast: Jump, targets: [Floodgate]}
  - resolve: all
  - expect: {Alice: {graveyard: {Floodgate: 1}}}
