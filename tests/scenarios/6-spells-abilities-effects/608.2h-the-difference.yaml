title: Balance of Power draws as many cards as the opponent has more
players:
  Alice: {hand: [Balance of Power, Forest], mana: UUUUU}
  Bob: {hand: [4 Island]}
script:
  - {cast: Balance of Power, targets: [Bob]}
  - resolve: all
  - {expect: {Alice: {hand: 4}}}
---
title: Sandstone Oracle compares with the opponent who is chosen
players:
  Alice: {battlefield: [{card: Sandstone Oracle, entering: true}], hand: [Forest]}
  Bob: {hand: [5 Island]}
  Carol: {hand: [3 Swamp]}
script:
  - resolve: all
  - {choose: Carol}
  - {expect: {Alice: {hand: 3}}}
