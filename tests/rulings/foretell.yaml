title: Foretelling is a special action, for any time in its player's turn
rulings: [xw6byq, qzpepm]
ability: ^Foretell
Alice: {hand: [2 $card]}
script:
  - {do: You gain 1 life., hold: true}
  - {special: $card, mana: CC}
  - expect: {stack: 1, priority: Alice, Alice: {mana: "", exile: 1}}
  - go_to: {turn: 2, step: main1}
  - {special: $card, from: hand, legal: no}
---
title: A foretold card is cast after this turn, with its own timing
rulings: [a4rba3, khbjzy]
ability: ^Foretell
given: [{cast: $card, legal: yes}, resolve, {special: $card}]
script:
  - {cast: $card, legal: no}
  - go_to: {turn: 2, step: main1}
  - {cast: $card, legal: $quick}
  - go_to: {turn: 3, step: main1}
  - {cast: $card, mana: $cost}
