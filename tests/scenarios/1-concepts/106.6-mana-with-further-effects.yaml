title: Pooled mana is kept for a spell on which it has its effect
players:
  Alice: {battlefield: [Carnelian Orb of Dragonkind, 6 Mountain], hand: [Shock, Shivan Dragon]}
  Bob: {}
script:
  - activate: Carnelian Orb of Dragonkind
  - activate: Mountain
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - cast: Shivan Dragon
  - resolve: all
  - expect: {Shivan Dragon: {has: [haste]}}
---
title: Two such mana can go to different spells
players:
  Alice: {battlefield: [2 Carnelian Orb of Dragonkind], hand: [2 Dragon Hatchling], mana: GG}
  Bob: {}
script:
  - activate: Carnelian Orb of Dragonkind
  - activate: Carnelian Orb of Dragonkind
  - cast: Dragon Hatchling
  - {choose: {option: keep}}
  - resolve: all
  - cast: Dragon Hatchling
  - resolve: all
  - expect: {Dragon Hatchling (1): {has: [haste]}, Dragon Hatchling (2): {has: [haste]}}
---
title: A player need not spend it where it would have its effect
players:
  Alice: {battlefield: [Carnelian Orb of Dragonkind], hand: [Shivan Dragon], mana: RRRRRR}
  Bob: {}
script:
  - activate: Carnelian Orb of Dragonkind
  - cast: Shivan Dragon
  - {choose: {option: keep}}
  - resolve: all
  - expect: {Shivan Dragon: {lacks: [haste]}, Alice: {mana: R}}
