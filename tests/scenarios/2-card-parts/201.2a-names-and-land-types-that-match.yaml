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
