title: "118.3c: a mandatory payment is made from the pool, unasked"
players:
  Alice: {battlefield: [5 Island], hand: [Pact of Negation, Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - {cast: Pact of Negation, targets: [Ornithopter]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - activate: Island
  - activate: Island
  - activate: Island
  - activate: Island
  - activate: Island
  - resolve: all
  - expect: {winner: none, Alice: {mana: ""}}
---
title: "118.3c: nobody has to make mana for it"
players:
  Alice: {battlefield: [5 Island], hand: [Pact of Negation, Ornithopter]}
  Bob: {}
script:
  - cast: Ornithopter
  - {cast: Pact of Negation, targets: [Ornithopter]}
  - resolve: all
  - go_to: {turn: 3, step: upkeep}
  - resolve: all
  - choose: no
  - expect: {winner: Bob}
