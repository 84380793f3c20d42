title: Plotting is a special action with a sorcery's timing
rulings: [hhlrjc, bacc3q, 6batdj, 3ftdsu]
ability: '^Plot \{'
script:
  - {do: You gain 1 life., hold: true}
  - {special: $card, legal: no}
  - resolve
  - {special: $card, mana: $cost}
  - expect: {$card: {zone: exile}, Alice: {mana: ""}, priority: Alice}
  - on_stack: {spells: 0, ^Plot: 0}
---
title: A plotted card is cast for nothing on a later turn, with a sorcery's timing
rulings: [gwvtyv, oswtl3]
ability: '^Plot \{'
given: [{cast: $card, legal: yes}, {special: $card}, resolve]
script:
  - {cast: $card, legal: no}
  - go_to: {turn: 3, step: upkeep}
  - {cast: $card, legal: no}
  - go_to: main1
  - {cast: $card, mana: ""}
---
title: A plotted card's X is 0
rulings: [ggjaub]
ability: becomes plotted\.
Alice: {hand: [Variable Drain], library: [Variable Drain]}
props: false
strict: false
given: [use, resolve, {choose: yes}, {choose: Variable Drain}, {expect: {Variable Drain: {zone: exile}}}, {go_to: {turn: 3, step: main1}}]
script: [{cast: Variable Drain, from: exile, x: 1, legal: no}, {cast: Variable Drain, from: exile, x: 0, mana: ""}]
---
title: A plotted or foretold card takes no other alternative cost, and what is added is paid
rulings: [5jfgfe, aooyzk, 3as6jp, 3nask3]
ability: '^(Plot|Foretell) \{'
Alice: {hand: [$card], battlefield: [Fist of Suns]}
Bob: {battlefield: [Tax]}
text: not costs? .* less
let: {price: "$(cost if keyword == 'foretell' else '')"}
given: [{cast: $card, legal: yes}, resolve, {special: $card}, {go_to: {turn: 3, step: main1}}]
script:
  - {cast: $card, with: other cost, legal: no}
  - {cast: $card, mana: $(price + 'CC'), legal: no}
  - {cast: $card, mana: $(price + 'CCC')}
