title: Sneak is for the declare blockers step only
players:
  Alice: {battlefield: [Ornithopter, Island], hand: [Donatello's Technique]}
  Bob: {}
script:
  - attack: [Ornithopter]
  - {cast: Donatello's Technique, with: sneak, refused: true}
  - go_to: combat_damage
  - {cast: Donatello's Technique, with: sneak, refused: true}
  - go_to: {turn: 3, step: main1}
  - attack: [Ornithopter]
  - go_to: blockers
  - {cast: Donatello's Technique, with: sneak}
  - resolve: all
  - expect: {Alice: {hand: 4}}
---
title: A creature that sneaks in attacks what the returned one did
cards:
  - {name: Sneaker, cost: "{5}", type: Creature — Beast, pt: 2/2, text: "Sneak {0}"}
players:
  Alice: {battlefield: [Ornithopter], hand: [Sneaker]}
  Bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Ornithopter: Jace Beleren}
  - go_to: blockers
  - {cast: Sneaker, with: sneak}
  - resolve: all
  - expect: {Sneaker: {tapped: true}}
  - go_to: main2
  - expect: {Jace Beleren: {counters: {loyalty: 1}}, Bob: {life: 20}}
