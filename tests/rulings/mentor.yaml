title: Mentor uses the last known power of a creature that has left
rulings: [ibd4pr]
ability: ^Mentor
props: false
Alice: {battlefield: [Free Creature]}
given: [{do: Target creature gets +5/+0 until end of turn.}, {attack: [$card, Free Creature]}, {do: Exile target creature.}]
script: [resolve, {expect: {Free Creature: {counters: {+1/+1: 1}}}}]
---
title: Mentor compares powers as it targets and again as it resolves
rulings: [34e5oi, tpaoiu]
ability: ^Mentor
props: false
if: power > 0
text: not creatures (you control )?get \+|attacks this combat
Alice: {battlefield: [{token: $(power - 1)/9 green Ox creature}, Free Giant]}
script:
  - attack: [$card, Ox, Free Giant]
  - {choose: Free Giant, refused: true}
  - {do: Target creature gets +1/+0 until end of turn., targets: Ox}
  - resolve
  - expect: {Ox: {counters: {+1/+1: 0}}}
