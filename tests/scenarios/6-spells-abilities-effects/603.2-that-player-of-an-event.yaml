title: Suture Priest drains the player under whose control the creature entered
players:
  Alice: {hand: [Grizzly Bears], mana: GG}
  Bob: {battlefield: [Suture Priest], hand: [Ray of Command], mana: UUUU}
script:
  - cast: Grizzly Bears
  - resolve: 1
  - {cast: Ray of Command, targets: [Grizzly Bears], by: Bob}
  - resolve: all
  - expect: {Grizzly Bears: {controller: Bob}, Alice: {life: 19}, Bob: {life: 20}}
---
title: Thunderbreak Regent burns the player who aimed the spell, though it has changed hands
players:
  Alice: {hand: [Shock], mana: R}
  Bob: {battlefield: [Thunderbreak Regent], hand: [Aethersnatch], mana: UUUUUU}
script:
  - {cast: Shock, targets: [Thunderbreak Regent]}
  - {cast: Aethersnatch, targets: [Shock], by: Bob}
  - {choose: no, by: Bob}
  - resolve: all
  - expect: {Alice: {life: 17}, Bob: {life: 20}}
