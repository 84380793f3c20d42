title: Intimidate lets only artifacts and creatures that share a color block
players:
  Alice: {battlefield: [Bladetusk Boar]}
  Bob: {battlefield: [Grizzly Bears, Ornithopter, Hill Giant]}
script:
  - attack: [Bladetusk Boar]
  - {block: {Grizzly Bears: Bladetusk Boar}, refused: "702.13"}
  - block: {Ornithopter: Bladetusk Boar, Hill Giant: Bladetusk Boar}
---
title: An evasion ability twice asks no more of a blocker than once
cards:
  - {name: Lurker, cost: "{B}", type: Creature — Beast, pt: 2/2,
     text: "Intimidate, intimidate, fear, fear, skulk, skulk\nShadow, shadow, horsemanship, horsemanship\nMenace, menace, swampwalk, swampwalk"}
  - {name: Warden, cost: "{B}", type: Creature — Beast, pt: 1/1, text: "Shadow, horsemanship"}
players:
  Alice: {battlefield: [Lurker]}
  Bob: {battlefield: [2 Warden, Forest]}
script:
  - attack: [Lurker]
  - {block: {Warden: Lurker}, refused: "702.111b"}
  - block: {Warden: Lurker}
  - block: {Warden: Lurker}
  - go_to: main2
  - expect: {Lurker: {zone: graveyard}}
