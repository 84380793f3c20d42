title: Fabricate is a trigger, whose choice is made and carried out as it resolves
rulings: [wzrqps, 3vq4d5]
ability: ^Fabricate
Alice: {hand: [$card]}
given: [cast]
script:
  - resolve: 1
  - expect: {$card: {counters: {+1/+1: 0}}}
  - uncover
  - resolve
  - choose: yes
  - expect: {$card: {counters: {+1/+1: $n}}, Alice: {battlefield: {Servo: 0}}}
---
title: Fabricate makes Servos if the creature has left
rulings: [5olxf2]
ability: ^Fabricate
strict: false
given: [use, {do: Exile target creature.}]
script: [resolve, {choose: yes}, {expect: {Alice: {battlefield: {Servo: $n}}}}]
