title: A boast is made once, after attacking
players:
  Alice: {battlefield: [Goldmaw Champion, 2 Wastes, 2 Plains]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {activate: Goldmaw Champion, targets: [Grizzly Bears], refused: true}
  - attack: [Goldmaw Champion]
  - {activate: Goldmaw Champion, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Goldmaw Champion, targets: [Grizzly Bears], refused: true}
  - expect: {Grizzly Bears: {tapped: true}}
---
title: The boast adds the sacrificed mana value
players:
  Alice: {battlefield: [Broadside Bombardiers, Craw Wurm]}
  Bob: {}
script:
  - attack: [Broadside Bombardiers]
  - {activate: Broadside Bombardiers, targets: [Bob]}
  - resolve: all
  - expect: {Bob: {life: 12}}
---
title: Activating a boast ability triggers, and activating another doesn't
players:
  Alice: {battlefield: [Frenzied Raider, Fearless Pup, Prodigal Sorcerer, 3 Mountain]}
  Bob: {}
script:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
  - attack: [Fearless Pup]
  - activate: Fearless Pup
  - resolve: all
  - expect: {Frenzied Raider: {pt: 3/3}}
