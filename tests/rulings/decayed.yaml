title: A creature with decayed has no haste, need not attack and can't block
rulings: [xbtsjp, mrvoiw, mx7x3f]
ability: create .*Zombie.* with decayed
Bob: {battlefield: [Free Creature]}
given: [use, resolve, {expect: {Alice's Zombie: {has: decayed}}}]
script:
  - {attack: Zombie, legal: no}
  - go_to: {turn: 2, step: main1}
  - attack: Free Creature
  - {block: {Zombie: Free Creature}, legal: no}
  - go_to: {turn: 3, step: main1}
  - {attack: Zombie, legal: yes}
  - attack: []
---
title: A creature that attacked with decayed is sacrificed although it has lost it
rulings: [nrvbst, mx7x3f]
ability: create .*Zombie.* with decayed
given: [use, resolve, {expect: {Alice's Zombie: {has: decayed}}}, {do: Exile all nontoken permanents. Creatures gain haste until end of turn.}]
script:
  - attack: Zombie
  - do: All creatures lose all abilities until end of turn.
  - go_to: main2
  - change: {Alice: {battlefield: -1}, Bob: {life: -2}}
