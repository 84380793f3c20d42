title: A creature becomes monstrous once, and stays so with no abilities and as no creature
rulings: [sfvmij, 2hqg65]
ability: Monstrosity (?P<n>\d+)
given: [use, use]
script:
  - resolve
  - expect: {$card: {counters: {+1/+1: $n}}}
  - do: Each creature becomes an enchantment and loses all abilities until end of turn.
  - expect: {$card: {is: monstrous, is_not: creature}}
---
title: A creature that has left does not become monstrous
rulings: [ki52zd]
ability: Monstrosity
text: becomes monstrous
given: [use, {do: Exile all creatures.}]
script: [{resolve: 1}, {expect: {stack: 0}}]
