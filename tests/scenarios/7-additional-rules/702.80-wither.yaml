title: All damage withers
players:
  Alice: {battlefield: [Everlasting Torment, Mountain], hand: [Shock]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - {cast: Shock, targets: [Craw Wurm]}
  - resolve: all
  - expect: {Craw Wurm: {pt: 4/2, damage: 0}}
---
title: Wither and infect work from the stack, and twice is as once
cards:
  - {name: Wilting Dart, cost: "{0}", type: Instant,
     text: "Wither, wither\nWilting Dart deals 1 damage to each creature and each opponent."}
  - {name: Sick Dart, cost: "{0}", type: Instant,
     text: "Infect, infect\nSick Dart deals 2 damage to each creature and each opponent."}
players:
  Alice: {hand: [Wilting Dart, Sick Dart]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - cast: Wilting Dart
  - cast: Sick Dart
  - resolve: all
  - expect: {Craw Wurm: {pt: 3/1, damage: 0}, Bob: {life: 19, counters: {poison: 2}}}
