title: A process repeats only while two of its cards have one name
players:
  Alice: {battlefield: [Scalpelexis]}
  Bob: {library: [Shock, Opt, Shock, Island, Swamp, Forest, Plains, Opt]}
script:
  - attack: [Scalpelexis]
  - go_to: main2
  - expect: {Bob: {exile: 8}}
---
title: A land type that is not basic can be chosen
players:
  Alice: {hand: [Shimmer], mana: UUUU}
  Bob: {battlefield: [Azorius Guildgate, Island]}
script:
  - cast: Shimmer
  - resolve: all
  - choose: Gate
  - expect: {Azorius Guildgate: {has: [phasing]}, Island: {lacks: [phasing]}}
---
title: Promising Stairs counts the name of each unlocked door, two to a Room
start: upkeep
players:
  Alice:
    battlefield:
      - Central Elevator // Promising Stairs
      - Bottomless Pool // Locker Room
      - Glassworks // Shattered Yard
      - Grand Entryway // Elegant Rotunda
  Bob: {}
script:
  - resolve: all
  - expect: {winner: Alice}
