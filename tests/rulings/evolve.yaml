title: Evolve compares power with power and toughness with toughness, counters and all
rulings: [3iraxi, rztolu, vd3d66]
ability: ^Evolve
text: not have evolve
cards: [{name: Sprout, type: Creature — Plant, cost: "{0}", pt: $power/$toughness, text: This creature enters with a +1/+1 counter on it.}]
script:
  - do: Create a $power/$toughness green Elf creature token.
  - on_stack: 0
  - cast: Sprout
  - resolve: 1
  - on_stack: 1
  - do: Create a 0/$(toughness + 1) green Elf creature token.
  - on_stack: 2
---
title: Evolve compares again as it resolves, by last known information if need be
rulings: [7r2eci, k4o7ox]
ability: ^Evolve
script:
  - do: Create two $(power + 1)/$(toughness + 1) green Ox creature tokens.
  - on_stack: 2
  - do: Exile all Oxen.
  - resolve
  - expect: {$card: {counters: {+1/+1: 1}}}
---
title: Evolve does nothing if the newcomer has shrunk
rulings: [7r2eci]
ability: ^Evolve
script:
  - do: Create a $(power + 1)/$toughness green Ox creature token.
  - do: Oxen get -1/-0 until end of turn. Exile all Oxen.
  - resolve
  - expect: {$card: {counters: {+1/+1: 0}}}
