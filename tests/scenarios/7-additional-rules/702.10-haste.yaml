title: Haste attacks at once, and flash blocks by surprise
players:
  Alice: {battlefield: [Mountain], hand: [Raging Goblin]}
  Bob: {battlefield: [Wastes, Forest], hand: [Ashcoat Bear]}
script:
  - cast: Raging Goblin
  - resolve: all
  - attack: [Raging Goblin]
  - {cast: Ashcoat Bear, by: Bob}
  - resolve: all
  - block: {Ashcoat Bear: Raging Goblin}
  - go_to: main2
  - expect: {Alice: {graveyard: 1}}
---
title: Haste lets a new creature tap, untap and attack, until it is lost
cards:
  - {name: Runner, cost: "{0}", type: Creature — Beast, pt: 2/2,
     text: "Haste, haste\n{T}: You gain 1 life.\n{Q}: You gain 2 life."}
  - {name: Hobble, cost: "{0}", type: Instant,
     text: "Target creature loses haste until end of turn."}
players:
  Alice: {battlefield: [{card: Runner, new: true, as: quick}, {card: Runner, new: true, as: slow}], hand: [Hobble]}
  Bob: {}
script:
  - {activate: quick, ability: 1}
  - {activate: quick, ability: 2}
  - {cast: Hobble, targets: [slow]}
  - resolve: all
  - {activate: slow, ability: 1, refused: "302.6"}
  - {attack: [slow], refused: "302.6"}
  - attack: [quick]
  - go_to: main2
  - expect: {Alice: {life: 23}, Bob: {life: 18}}
