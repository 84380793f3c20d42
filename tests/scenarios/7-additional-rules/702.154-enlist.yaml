title: A new creature can't be enlisted
players:
  Alice: {battlefield: [Hexbane Tortoise, Hill Giant, {card: Craw Wurm, new: true}]}
  Bob: {}
script:
  - attack: [Hexbane Tortoise]
  - {choose: Craw Wurm, refused: true}
  - choose: Hill Giant
  - resolve: all
  - expect: {Hexbane Tortoise: {pt: 6/2}, Hill Giant: {tapped: true}}
---
title: Each enlist taps its own creature, never the enlister, and triggers once
cards:
  - {name: Captain, cost: "{0}", type: Creature — Beast, pt: 1/1,
     text: "Vigilance, enlist, enlist\nWhenever this creature enlists a creature, you gain 1 life."}
players:
  Alice: {battlefield: [Captain, Hill Giant, Grizzly Bears]}
  Bob: {}
script:
  - attack: [Captain]
  - {choose: Captain, refused: true}
  - choose: Hill Giant
  - choose: Grizzly Bears
  - resolve: all
  - expect: {Captain: {pt: 6/1}, Alice: {life: 22, tapped: 2}}
---
title: A new creature with haste can be enlisted
players:
  Alice: {battlefield: [Hexbane Tortoise, {card: Raging Goblin, new: true}]}
  Bob: {}
script:
  - attack: [Hexbane Tortoise]
  - choose: Raging Goblin
  - resolve: all
  - expect: {Hexbane Tortoise: {pt: 4/2}}
---
title: A creature whose mana must pay for the attack can't be enlisted
players:
  Alice: {battlefield: [Argivian Cavalier, Forest, Llanowar Elves, Hill Giant]}
  Bob: {battlefield: [Ghostly Prison]}
script:
  - attack: [Argivian Cavalier]
  - {choose: Llanowar Elves, refused: true}
  - resolve: all
  - expect: {Argivian Cavalier: {pt: 5/2}, Alice: {untapped: 0}}
---
title: It can be enlisted if something else pays for the attack
players:
  Alice: {battlefield: [Argivian Cavalier, 2 Forest, Llanowar Elves]}
  Bob: {battlefield: [Ghostly Prison]}
script:
  - attack: [Argivian Cavalier]
  - resolve: all
  - expect: {Argivian Cavalier: {pt: 3/2}, Alice: {untapped: 0}}
