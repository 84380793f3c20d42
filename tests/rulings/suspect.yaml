title: A suspected creature has menace and can't block, loses those with its abilities, and stays suspected
rulings: [q64qmq, xzp262, dmhfol]
ability: suspect (it|up to|target|enchanted|this)
Alice: {battlefield: [Free Creature]}
Bob: {battlefield: [{card: Free Wall, as: Aim}]}
given: [use, resolve, {expect: {Free Wall: {is: suspected, controller: Bob}}}]
script:
  - expect: {Free Wall: {has: menace}}
  - attack: Free Creature
  - {block: {Free Wall: Free Creature}, legal: no}
  - {do: Target creature loses all abilities., targets: Free Wall}
  - {do: Suspect target creature., targets: Free Wall}
  - expect: {Free Wall: {is: suspected, lacks: menace}}
  - block: {Free Wall: Free Creature}
---
title: Suspecting one creature clears no other, and a copy of a suspected one is not suspected
rulings: [a3cikg, w4bmiw]
ability: [suspect (it|up to|target|enchanted|this), not no longer]
Bob: {battlefield: [Free Giant, Free Land]}
given: [{do: Suspect target creature., targets: Free Giant}, use, resolve]
script:
  - {do: Target land becomes a copy of target creature., targets: [Free Land, Free Giant]}
  - expect: {Free Giant: {is: suspected}, Free Land: {is: creature, is_not: suspected, lacks: menace}}
---
title: A creature that suspects itself has menace and can't block until it loses its abilities, and stays suspected
rulings: [q64qmq, xzp262, dmhfol]
ability: [suspect (it|this creature), not target|create]
Bob: {battlefield: [Free Wall]}
given: [use, resolve, {expect: {$card: {is: suspected}}}, {go_to: {turn: 2, step: main1}}, {attack: Free Wall}]
script:
  - expect: {$card: {has: menace}}
  - {block: {$card: Free Wall}, legal: no}
  - do: Target creature loses all abilities.
  - do: Suspect target creature.
  - expect: {$card: {is: suspected, lacks: menace}}
  - block: {$card: Free Wall}
