title: Afflict triggers once, for the planeswalker's controller, and is no damage
rulings: [tf4d5w, hfhwrl, z7mxvc]
ability: ^Afflict
Carol: {battlefield: [Free Walker, 2 Free Wall]}
given:
  - do: Prevent all damage that would be dealt this turn.
  - attack: {$card: Free Walker}
  - resolve
  - block: {Free Wall: $card}
  - block: {Free Wall: $card}
script: [{on_stack: 1}, resolve, {change: {Carol: {life: $(-n)}, Bob: {life: 0}}}]
---
title: Afflict takes its life from a battle's protector, before a lifelink blocker can save them
rulings: [uonhjh, hfhwrl]
ability: ^Afflict
Alice: {battlefield: [Free Siege]}
Bob: {life: $n, battlefield: [{card: Free Giant, counters: {lifelink: 1}}]}
given: [{attack: {$card: Free Siege}}, resolve, {block: {Free Giant: $card}}]
script: [resolve, {expect: {winner: Alice, step: blockers}}]
