title: A ravenous creature has its counters as it enters
rulings: [wxcc4n]
ability: ^Ravenous
Bob: {battlefield: [Size Watcher]}
cards: [{name: Size Watcher, type: Enchantment, text: "Whenever a creature with power 9 or greater enters, you get a poison counter."}]
script: [{cast: $card, x: 9}, {resolve: 1}, {on_stack: {poison: 1}}]
---
title: A copy of a ravenous spell has the same X, and a copy of the permanent has none
rulings: [3lg4rk, 36rkot]
ability: ^Ravenous
Alice: {hand: [$card], battlefield: [Glorious Anthem]}
given: [{cast: $card, x: 3}, {do: Copy target spell.}, {do: Exile target spell.}]
script:
  - resolve: 1
  - expect: {$card: {is: token, counters: {+1/+1: 3}}}
  - resolve
  - {cast: Free Clone}
  - resolve: 1
  - choose: $card
  - expect: {Free Clone: {counters: {+1/+1: 0}}}
---
title: Ravenous draws by the X that was chosen, and not by the counters
rulings: [ehpfgq]
ability: ^Ravenous
Alice: {hand: [2 $card], battlefield: [Doubling Season]}
script:
  - {cast: $card, x: 4}
  - resolve: 1
  - on_stack: 0
  - resolve
  - {cast: $card, x: 5}
  - resolve: 1
  - on_stack: 1
