title: A disturbed spell is its back face, with the front's mana value
players:
  Alice: {battlefield: [Wastes, Island], graveyard: [Baithook Angler]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Baithook Angler, with: disturb}
  - expect: {Hook-Haunt Drifter: {zone: stack, mana_value: 2, is: Spirit}}
  - {cast: Counterspell, targets: [Hook-Haunt Drifter], by: Bob}
  - resolve: all
  - expect: {Alice: {exile: 1, graveyard: 0}}
---
title: A disturbed spell enters with its back face up
players:
  Alice: {graveyard: [Baithook Angler], mana: UU}
  Bob: {}
script:
  - {cast: Baithook Angler, with: disturb}
  - resolve: all
  - expect: {Hook-Haunt Drifter: {pt: 1/2, has: flying}}
