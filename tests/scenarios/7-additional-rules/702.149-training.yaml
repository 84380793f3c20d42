title: Training needs a stronger attacker beside it
players:
  Alice: {battlefield: [Apprentice Sharpshooter, Llanowar Elves, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Apprentice Sharpshooter, Llanowar Elves]
  - expect: {stack: 0}
  - go_to: {turn: 3, step: main1}
  - attack: [Apprentice Sharpshooter, Grizzly Bears]
  - resolve: all
  - expect: {Apprentice Sharpshooter: {pt: 2/5}}
---
title: A creature trains only when training puts a counter on it
cards:
  - {name: Cadet, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Training\nWhenever this creature trains, you gain 1 life."}
players:
  Alice: {battlefield: [Cadet, Craw Wurm], mana: G, hand: [Battlegrowth]}
  Bob: {}
script:
  - {cast: Battlegrowth, targets: [Cadet]}
  - resolve: all
  - attack: [Cadet, Craw Wurm]
  - resolve: all
  - expect: {Alice: {life: 21}, Cadet: {pt: 3/3}}
