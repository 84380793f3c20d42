title: Power-up costs less by the mana cost in the turn in which the creature entered
players:
  Alice: {hand: [Volcanic Villain], battlefield: [6 Mountain]}
  Bob: {}
script:
  - cast: Volcanic Villain
  - resolve: all
  - activate: Volcanic Villain
  - resolve: all
  - expect: {Volcanic Villain: {pt: 5/4}, Alice: {untapped: {Mountain: 0}}}
---
title: Power-up takes off colored mana of the same type, and the rest as generic
cards:
  - {name: Hero In Waiting, cost: "{1}{R}{R}{G}", type: Creature — Beast, pt: 1/1,
     text: "Power-up — {4}{R}{U}: You gain 1 life."}
players:
  Alice: {mana: RRGUCC, hand: [Hero In Waiting]}
  Bob: {}
script:
  - cast: Hero In Waiting
  - resolve: all
  - activate: Hero In Waiting
  - resolve: all
  - {activate: Hero In Waiting, refused: true}
  - expect: {Alice: {life: 21, mana: ""}}
