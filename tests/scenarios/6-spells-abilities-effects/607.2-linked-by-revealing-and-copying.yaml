title: 603.11 The first card drawn is revealed, copied and cast for less
players:
  Alice: {battlefield: [God-Eternal Kefnet, 4 Island], hand: [Divination], library: [Divination, Divination]}
  Bob: {}
script:
  - cast: Divination
  - resolve: all
  - expect: {Alice: {hand: 4, tapped: 4, graveyard: 1}}
---
title: 607.2a A token returns the card that was exiled to make it
players:
  Alice: {battlefield: [Hofri Ghostforge, Runeclaw Bear, Gray Ogre, 9 Swamp], hand: [3 Murder]}
  Bob: {}
script:
  - {cast: Murder, targets: [Runeclaw Bear]}
  - resolve: all
  - {cast: Murder, targets: [Gray Ogre]}
  - resolve: all
  - expect: {Alice: {exile: 2}}
  - {cast: Murder, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: {Alice: {exile: 1, graveyard: {Runeclaw Bear: 1}}}
