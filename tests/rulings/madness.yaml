title: A card with madness is discarded into exile, and is cast for its cost at any time
rulings: [4juxbd, wvp5ux, ixpuuh, pk7spj, dfzfyn]
ability: ^Madness
text: not target (tapped|spell)
Alice: {hand: [$card], battlefield: [Discard Watcher]}
Bob: {battlefield: [Tax, Rebate]}
cards: [{name: Discard Watcher, type: Enchantment, text: "Whenever you discard a card, you get a poison counter."}]
given: [{cast: $card, legal: yes}, {go_to: {turn: 2, step: upkeep}}]
script:
  - {do: Discard a card.}
  - choose: $card
  - choose: {order: [Discard Watcher, $card]}
  - expect: {$card: {zone: exile}}
  - on_stack: {poison: 1}
  - {resolve: 1, mana: $(cost + 'CC')}
  - expect: {$card: {zone: stack, mana_value: $mv}, Alice: {mana: ""}}
  - {do: Counter target spell., by: Bob}
  - expect: {$card: {zone: graveyard}}
---
title: A card with madness is not in the graveyard for the rest of the effect that discards it
rulings: [mhlsci]
ability: ^Madness
props: false
Alice: {hand: [$card]}
script:
  - {do: "Discard a card, then you gain 1 life for each card in your graveyard."}
  - change: {Alice: {life: 0, exile: 1}}
  - expect: {stack: [$card]}
---
title: A card with madness that is not cast goes to the graveyard, with no second chance
rulings: [wiydl2]
ability: ^Madness
text: not flashback
props: false
strict: false
Alice: {hand: [$card]}
given: [{do: Discard a card.}]
script: [{resolve: all, mana: WWUUBBRRGGCCCC}, {choose: no}, {expect: {$card: {zone: graveyard}}}, {cast: $card, legal: no}]
---
title: A card with madness that is milled was not discarded
rulings: [x5337g]
ability: ^Madness
props: false
Alice: {library: [$card]}
script: [{do: Mill a card.}, {expect: {$card: {zone: graveyard}, stack: 0}}]
---
title: A card with madness that pays a cost is cast above what it paid for
rulings: [hy77oz, dfzfyn, 4juxbd]
ability: ^Madness
text: not target spell
Alice: {hand: [$card], battlefield: [Putrid Imp]}
given: [{cast: $card, legal: yes}]
script:
  - activate: Putrid Imp
  - choose: $card
  - {resolve: 1, mana: $cost}
  - expect: {$card: {zone: stack}}
  - on_stack: {gains flying: 1}
---
title: Madness works for a card discarded in the cleanup step
rulings: [dfzfyn]
ability: ^Madness
Alice: {hand: [$card, 7 Forest]}
props: false
script: [{go_to: {turn: 2, step: upkeep}}, {choose: $card}, {expect: {cites: ["702.35", 514.3a]}}]
