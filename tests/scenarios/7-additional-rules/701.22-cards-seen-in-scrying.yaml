title: Only the cards that were there have been looked at
players:
  Alice: {battlefield: [Celeborn the Wise], hand: [Reason // Believe], mana: U, library: [2 Shock], filler: none}
  Bob: {}
script:
  - {cast: Reason}
  - resolve: all
  - expect: {Celeborn the Wise: {pt: 5/5}}
---
title: The next spell costs less by the number of cards looked at
players:
  Alice: {battlefield: [Elminster], hand: [Divination], mana: U}
  Bob: {}
script:
  - {activate: Elminster, ability: 1}
  - resolve: all
  - {cast: Divination}
  - expect: {stack: [Divination]}
---
title: As many cards are exiled from the bottom as were put there
start: upkeep
players:
  Alice: {battlefield: [The Temporal Anchor, Mountain], library: [Shock, Forest]}
  Bob: {}
script:
  - resolve: all
  - choose: [Shock]
  - expect: {Alice: {exile: 1}}
  - {cast: Shock, targets: [Bob], dry_run: true}
---
title: Only the cards that stay on top are paid for
players:
  Alice: {hand: [Starving Revenant], mana: BBBB, library: [Shock, Forest]}
  Bob: {}
script:
  - {cast: Starving Revenant}
  - resolve: all
  - choose: [Shock]
  - expect: {Alice: {life: 17, hand: {Forest: 1}, graveyard: {Shock: 1}}}
