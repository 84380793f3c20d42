title: Blitz draws however the creature dies
players:
  Alice: {battlefield: [6 Wastes, Mountain, 2 Forest], hand: [2 Riveteers Decoy, Shock]}
  Bob: {}
script:
  - {cast: Riveteers Decoy, with: blitz}
  - resolve: all
  - {cast: Shock, targets: [Riveteers Decoy]}
  - resolve: all
  - {cast: Riveteers Decoy, with: blitz}
  - resolve: all
  - expect: {Riveteers Decoy: {has: haste}}
  - go_to: end
  - resolve: all
  - expect: {Alice: {hand: 2, graveyard: 3}}
---
title: Blitz works from the graveyard, and the mana cost doesn't
players:
  Alice: {battlefield: [4 Swamp], graveyard: [Tenacious Underdog]}
  Bob: {}
script:
  - cast: Tenacious Underdog
  - resolve: all
  - expect: {Alice: {life: 18}, Tenacious Underdog: {has: [haste]}}
