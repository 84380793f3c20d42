title: A level is the number of level counters, however they came or went, and level up stays
rulings: [3whsqm, 4l5hkj]
ability: ^Level up
text: 'LEVEL (?P<top>\d+)\+\n(?P<big>\d+/\d+)'
script:
  - do: Put $top level counters on target creature.
  - expect: {$card: {pt: $big}}
  - {use: $card, legal: yes}
  - do: Remove all counters from all creatures.
  - expect: {$card: {pt: $power/$toughness}}
---
title: An earlier bonus applies over a level's size, and so does an earlier effect that sets the size
rulings: [movwts, wnafzu]
ability: ^Level up
text: 'LEVEL (?P<top>\d+)\+\n(?P<strength>\d+)/(?P<body>\d+)'
Alice: {battlefield: [{card: $card, as: Grown}], graveyard: [{card: $card, as: Set}]}
script:
  - do: Target creature gets +1/+2 until end of turn.
  - do: Put $top level counters on target creature.
  - expect: {Grown: {pt: $(strength + 1)/$(body + 2)}}
  - do: Exile all creatures. Return all creature cards from your graveyard to the battlefield.
  - do: Target creature has base power and toughness 1/13 until end of turn.
  - do: Put $top level counters on target creature.
  - expect: {Set: {pt: 1/13}}
---
title: A copy of a leveler goes by its own level counters
rulings: [zhijkv]
ability: ^Level up
text: 'LEVEL (?P<top>\d+)\+\n(?P<big>\d+/\d+)'
Alice: {battlefield: [{card: $card, counters: {level: $top}}]}
Bob: {battlefield: [Free Land]}
script:
  - do: Each land becomes a copy of target creature.
  - expect: {Free Land: {pt: $power/$toughness}}
  - {do: Put $top level counters on target creature., targets: Free Land}
  - expect: {Free Land: {pt: $big}}
