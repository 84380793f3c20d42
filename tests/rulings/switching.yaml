title: Switching can make marked damage lethal
rulings: [khsitu]
ability: switch target creature's power
Bob: {battlefield: [{token: 1/9 green Ox creature, damage: 2, as: Aim}]}
given: [use]
script: [resolve, {expect: {Bob: {battlefield: {Ox: 0}}}}]
---
title: A switch applies after a later bonus, and a second switch undoes it
rulings: [oopupl, ptgyvb]
ability: switch target creature's power
Bob: {battlefield: [{token: 1/2 green Ox creature, as: Aim}]}
given: [use, resolve]
script:
  - {do: Target creature gets +2/+0 until end of turn., targets: Ox}
  - expect: {Ox: {pt: 2/3}}
  - {do: Switch target creature's power and toughness until end of turn., targets: Ox}
  - expect: {Ox: {pt: 3/2}}
---
title: A creature's own switch applies after a later bonus, and a second undoes it
rulings: [oopupl, ptgyvb]
ability: switch (this creature's|its) power
Alice: {battlefield: [{card: $card, counters: {+1/+1: 1}}], hand: [2 Free Land]}
text: not shroud
given: [use, resolve]
script:
  - do: Target creature gets +2/+0 until end of turn.
  - expect: {$card: {pt: $(toughness + 1)/$(power + 3)}}
  - use
  - resolve
  - expect: {$card: {pt: $(power + 3)/$(toughness + 1)}}
---
title: A creature's own switch can make marked damage lethal
rulings: [khsitu]
ability: switch (this creature's|its) power
if: toughness > power
Alice: {battlefield: [{card: $card, damage: $power}]}
script: [use, resolve, {expect: {$card: {zone: graveyard}}}]
