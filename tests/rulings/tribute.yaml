title: The chosen opponent pays tribute as the creature enters, and is the one who puts the counters on it
rulings: [ny5i5x, bcvjvy, fougkr]
ability: ^Tribute
cards:
  - {name: Gift Watcher, type: Enchantment, text: "Whenever you put one or more +1/+1 counters on a creature, you get an experience counter."}
  - {name: Size Watcher, type: Enchantment, text: "Whenever a creature with power $(power + n) or greater enters, you get a poison counter."}
Alice: {hand: [$card], battlefield: [Gift Watcher, Size Watcher]}
Carol: {battlefield: [Gift Watcher]}
given: [cast]
script:
  - resolve
  - choose: Carol
  - {choose: yes, by: Carol}
  - expect: {$card: {counters: {+1/+1: $n}}}
  - change: {Alice: {experience: 0, poison: 1}, Carol: {experience: 1}}
---
title: Unpaid tribute triggers as the creature enters, and resolves with it gone
rulings: [qbtots, idtr6x, 6w2ynl]
ability: if tribute wasn't paid
Alice: {hand: [$card]}
given: [cast]
script:
  - on_stack: 0
  - resolve: 1
  - {choose: no, by: Bob}
  - on_stack: 1
  - do: Exile target creature.
  - resolve
same_as: {script: [resolve, {choose: no, by: Bob}, {do: Exile target creature.}]}
text: not fight
