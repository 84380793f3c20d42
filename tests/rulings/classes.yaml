title: A Class gains its levels one by one, on the stack, and each has its own
rulings: [4x4p3i, mwi5k2, 3mmusx, tp63q5, tttumr, 4vzzr4, 4bq7xl]
type: Class
Alice: {battlefield: [{card: $card, as: Studied}, {card: $card, as: Other}]}
script:
  - {activate: Studied, ability: 2, legal: no}
  - {activate: Studied, ability: 1}
  - expect: {stack: 1}
  - resolve
  - {activate: Studied, ability: 1, legal: no}
  - {activate: Other, ability: 2, legal: no}
  - {activate: Other, ability: 1, legal: yes}
  - {activate: Studied, ability: 2}
  - resolve
  - {activate: Studied, ability: 2, legal: no}
---
title: A Class has an ability from its level on, and not before
rulings: [rm6z6k, tp63q5, tttumr]
type: Class
text: 'Level 2\n(?P<trigger>Whenever you attack),(?! if)'
let: {level: 3, triggers: 1}
Alice: {battlefield: [{card: $card, marked: {level: $level}}, Free Creature]}
script: [{attack: Free Creature}, {on_stack: {$trigger: $triggers}}]
control: {let: {level: 1, triggers: 0}}
---
title: The effects of two like Classes add up
rulings: [woey4g]
type: Class
text: ^If you would gain life, you gain that much life plus 1
Alice: {battlefield: [2 $card]}
script: [{do: You gain 1 life.}, {change: {Alice: {life: 3}}}]
---
title: A Class at its last level still has the triggered ability of its first
rulings: [rm6z6k]
type: Class
text: ^Whenever you cast a noncreature spell,(?=.*\n.*Level 2)
Alice: {battlefield: [{card: $card, marked: {level: 3}}]}
script: [{cast: Free Instant}, {on_stack: {noncreature spell: 1}}]
