title: Persist returns what is no longer a creature, as a new object, and only once
rulings: [qehq3i, xjgmm2, ncugrw]
ability: ^Persist
if: toughness > 1
Alice: {battlefield: [{card: $card, tapped: true, counters: {charge: 1}}]}
script:
  - do: Target creature becomes an enchantment.
  - do: Destroy target permanent.
  - resolve: 1
  - expect: {$card: {is: creature, tapped: false, counters: {-1/-1: 1, charge: 0}}}
  - do: Destroy target permanent.
  - on_stack: 0
---
title: Persist sees the -1/-1 counters that killed a creature with +1/+1 counters
rulings: [avthdm, xjgmm2]
ability: ^Persist
Alice: {battlefield: [{card: $card, counters: {+1/+1: 1}}]}
script: [{do: Put ten -1/-1 counters on target creature.}, {on_stack: 0}, {expect: {$card: {zone: graveyard}}}]
---
title: A second instance of persist triggers, and does nothing
rulings: [3ul6cu]
ability: ^Persist
if: toughness > 1
given: [{do: Target creature gains persist until end of turn.}]
script: [{do: Destroy target creature.}, {on_stack: 2}, resolve, {expect: {$card: {counters: {-1/-1: 1}}}}]
---
title: Persist triggers for a token, which does not return
rulings: [4bltbg]
ability: ^Persist
Alice: {exile: [$card]}
given: [{do: Create a token that's a copy of target exiled card.}, resolve]
script: [{do: Destroy target creature.}, {on_stack: 1}, resolve, {expect: {Alice: {battlefield: {$card: 0}}}}]
---
title: The nonactive player's creature persists first
rulings: [gpad6j]
ability: ^Persist
if: toughness > 1
Alice: {battlefield: [$card]}
Bob: {battlefield: [$card]}
script:
  - do: Destroy all creatures.
  - resolve: 1
  - expect: {Bob: {battlefield: {$card: 1}}, Alice: {battlefield: {$card: 0}}}
