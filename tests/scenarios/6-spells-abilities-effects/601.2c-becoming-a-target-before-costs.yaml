title: "601.2c: what is sacrificed for an ability has seen its target chosen"
players:
  Alice: {battlefield: [Daru Spiritualist, Soul Warden, Goblin Bombardment]}
  Bob: {}
script:
  - {activate: Goblin Bombardment, targets: [Soul Warden]}
  - choose: Daru Spiritualist
  - resolve: all
  - expect: {Soul Warden: {pt: 1/3}}
---
title: "601.2c: a target that is sacrificed for the spell has triggered"
players:
  Alice: {battlefield: [Phantasmal Bear], hand: [Bone Shards], mana: B}
  Bob: {}
script:
  - {cast: Bone Shards, targets: [Phantasmal Bear]}
  - expect: {stack: 2}
