title: "106.12b: a battery that is a land makes one mana under Contamination"
players:
  Alice: {battlefield: [{card: Black Mana Battery, counters: {charge: 3}}, "Toph, the First Metalbender", Contamination]}
  Bob: {}
script:
  - {activate: Black Mana Battery, ability: 2}
  - choose: 2
  - expect: {Alice: {mana: B}}
---
title: "106.12b: all of a battery's mana is doubled"
players:
  Alice: {battlefield: [{card: Black Mana Battery, counters: {charge: 3}}, Mana Reflection]}
  Bob: {}
script:
  - {activate: Black Mana Battery, ability: 2}
  - choose: 2
  - expect: {Alice: {mana: BBBBBB}}
