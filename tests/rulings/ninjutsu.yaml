title: Ninjutsu waits for blockers, and the Ninja attacks what the other did without being declared
rulings: [tchyx6, oizzbv, o5dnwn]
ability: ninjutsu
text: not double strike
props: false
Alice: {hand: [$card], battlefield: [Memnite, Attack Watcher]}
Carol: {}
cards: [{name: Attack Watcher, type: Enchantment, text: "Whenever a creature attacks, you get a poison counter."}]
given: [{attack: {Memnite: Carol}}, resolve]
script:
  - {use: $card, legal: no}
  - go_to: blockers
  - use
  - resolve
  - expect: {$card: {is: attacking, tapped: true}, Memnite: {zone: hand}, Alice: {counters: {poison: 1}}}
  - {do: Target creature has base power 7 until end of turn.}
  - go_to: combat_damage
  - change: {Carol: {life: -7}, Bob: {life: 0}}
control: {Carol: {}, script: [], given: [{cast: $card}, resolve, {do: Target creature has base power 7 until end of turn.}, {expect: {$card: {pt: 7/$toughness}}}]}
---
title: A Ninja that comes after first strike damage deals its own, even with first strike
rulings: [svin3l]
ability: ninjutsu
props: false
Alice: {hand: [$card], battlefield: [Memnite, Knighthood]}
given: [{attack: [Memnite]}, {go_to: first_strike}]
script: [use, resolve, {go_to: combat_damage}, {change: {Bob: {life: $(-power)}}}]
control: {Alice: {hand: [$card], battlefield: [Memnite]}, given: [{attack: [Memnite]}, {go_to: blockers}]}
---
title: Ninjutsu can be used after combat damage, and the Ninja then deals none
rulings: [4y5fto]
ability: ninjutsu
props: false
Alice: {hand: [$card], battlefield: [Memnite]}
given: [{attack: [Memnite]}, {go_to: end_combat}]
script: [use, resolve, {expect: {$card: {is: attacking}}}, {go_to: main2}, {change: {Bob: {life: 0}}}]
---
title: A Ninja is revealed until its ability resolves, and does not enter if it has left the hand
rulings: [miaoth]
ability: ninjutsu
props: false
Alice: {hand: [$card], battlefield: [Memnite]}
given: [{attack: [Memnite]}, {go_to: blockers}, use]
script:
  - expect: {$card: {zone: hand, seen_by: [Alice, Bob]}}
  - {do: Discard your hand.}
  - resolve
  - expect: {$card: {zone: graveyard}}
---
rulings: [dwdhc4]
table manners: it is a joke
