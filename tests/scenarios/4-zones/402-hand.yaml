title: The maximum hand size is reduced, or set (402.2)
players:
  Alice: {battlefield: [Thought Nibbler, Cursed Rack], hand: [7 Wastes]}
  Bob: {hand: [6 Wastes]}
script:
  - go_to: {turn: 3, step: upkeep}
  - expect: {Alice: {hand: 5}, Bob: {hand: 4}}
---
title: No maximum hand size
cards:
  - {name: Shelf, cost: "{0}", type: Artifact, text: You have no maximum hand size.}
players:
  Alice: {battlefield: [Shelf], hand: [9 Forest]}
  Bob: {}
script:
  - go_to: upkeep
  - expect: {Alice: {hand: 9}}
