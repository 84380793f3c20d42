title: Dredge replaces any draw, once, and all in one go
rulings: [jx24bu, ro4vtj, qt3h6f]
ability: ^Dredge
props: false
strict: false
Alice: {graveyard: [2 $card]}
script:
  - {do: Draw a card.}
  - choose: yes
  - choose: yes
  - expect: {Alice: {hand: {$card: 1}}}
  - change: {Alice: {hand: 1, library: $(-n)}}
---
title: Putting a card into the hand is no draw, for dredge or for miracle
rulings: [ewedxu, hhft62]
text: ^(Dredge|Miracle)
props: false
Alice: {graveyard: [$card], library: [$card]}
script:
  - {do: Put the top card of your library into your hand.}
  - expect: {stack: 0}
  - change: {Alice: {library: -1, graveyard: 0}}
---
title: A card that dredge has just milled can replace the next draw
rulings: [upin4b]
ability: ^Dredge
props: false
Alice: {graveyard: [$card], library: [Darkblast]}
script:
  - {do: Draw two cards.}
  - expect: {Alice: {hand: 2, library: $(38 - n)}}
---
title: Dredge needs enough cards in the library
rulings: [uhv4pb]
ability: ^Dredge (?!1)
props: false
Alice: {graveyard: [$card], library: [{card: Forest, count: $(n - 1)}], filler: none}
script: [{do: Draw a card.}, {expect: {$card: {zone: graveyard}, Alice: {hand: {Forest: 1}}}}]
