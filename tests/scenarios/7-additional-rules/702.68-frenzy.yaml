title: Frenzy and absorb are given to every Sliver
players:
  Alice: {battlefield: [Frenzy Sliver, Lymph Sliver]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Lymph Sliver], by: Bob}
  - resolve: all
  - attack: [Frenzy Sliver]
  - go_to: main2
  - expect: {Lymph Sliver: {damage: 1}, Bob: {life: 18}}
---
title: Frenzy, ingest and renown trigger for each instance, and only one renown does anything
cards:
  - {name: Raider, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Frenzy 1, frenzy 2, ingest, ingest\nRenown 1, renown 1"}
players:
  Alice: {battlefield: [Raider]}
  Bob: {}
script:
  - attack: [Raider]
  - go_to: combat_damage
  - expect: {stack: 4}
  - resolve: all
  - expect: {Bob: {life: 16, exile: 2}, Raider: {counters: {+1/+1: 1}}}
