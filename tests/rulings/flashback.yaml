title: Flashback casts a card that was never cast before, for exactly that cost, and then exiles it
rulings: [wdakt4, iv3ij4, jquzcm, mcogih]
ability: ^Flashback
Alice: {hand: [$card]}
given: [{do: Discard your hand.}]
script:
  - {use: $card, mana: $cost}
  - expect: {Alice: {mana: ""}, $card: {zone: stack}}
  - resolve
  - expect: {$card: {zone: exile}}
---
title: A spell cast with flashback is exiled if it is countered
rulings: [mcogih]
ability: ^Flashback
given: [use]
script:
  - {do: Counter target spell.}
  - expect: {$card: {zone: exile}}
---
title: A spell cast with flashback is exiled in place of returning to a hand
rulings: [mcogih]
ability: ^Flashback
given: [use]
script:
  - {do: Return target spell to its owner's hand.}
  - expect: {$card: {zone: exile}}
---
title: A card that is given flashback keeps its own, and either cost may be paid
rulings: [zzeewv]
ability: (gains|has) flashback
Alice: {graveyard: [Twice Told]}
cards: [{name: Twice Told, type: Instant, cost: "{R}", text: "You gain 1 life.\nFlashback {U}"}]
props: false
given: [use, resolve]
script:
  - {cast: Twice Told, mana: U, legal: yes}
  - {cast: Twice Told, mana: R, legal: yes}
  - {cast: Twice Told, mana: G, legal: no}
control: {cards: [{name: Twice Told, type: Instant, cost: "{R}", text: You gain 1 life.}], script: [{cast: Twice Told, mana: R, legal: yes}]}
