title: Provoke untaps a creature and makes it block
players:
  Alice: {battlefield: [Goblin Grappler, Hill Giant]}
  Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - attack: [Goblin Grappler, Hill Giant]
  - resolve: all
  - {block: {Grizzly Bears: Hill Giant}, refused: "509.1c"}
  - block: {Grizzly Bears: Goblin Grappler}
---
title: Keywords that trigger on attacking do so once for each instance
cards:
  - {name: Warlord, cost: "{0}", type: Creature — Beast, pt: 3/3,
     text: "Provoke, provoke, annihilator 1, annihilator 1\nBattle cry, battle cry, dethrone, dethrone\nMelee, melee, mentor, mentor, training, training"}
players:
  Alice: {battlefield: [Warlord, Ornithopter, Craw Wurm]}
  Bob: {battlefield: [3 Wall of Wood]}
script:
  - attack: [Warlord, Ornithopter, Craw Wurm]
  - expect: {stack: 14}
  - resolve: all
  - expect: {Warlord: {pt: 9/9}, Craw Wurm: {pt: 8/4}, Bob: {graveyard: 2}}
