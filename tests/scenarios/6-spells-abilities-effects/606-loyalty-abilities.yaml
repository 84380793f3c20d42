title: 606.5 (1) An added loyalty cost is netted against the ability's own
cards:
  - name: Wandering Sage
    cost: "{3}"
    type: Legendary Planeswalker — Jace
    loyalty: 3
    text: |-
      +1: You gain 2 life.
      −4: You gain 9 life.
players:
  Alice: {battlefield: [Carth the Lion, Wandering Sage]}
  Bob: {}
script:
  - {activate: Wandering Sage, ability: 1}
  - resolve: all
  - expect: {Wandering Sage: {counters: {loyalty: 5}}}
---
title: 606.5 (1) With the added cost, three loyalty pays for a minus four
cards:
  - name: Wandering Sage
    cost: "{3}"
    type: Legendary Planeswalker — Jace
    loyalty: 3
    text: |-
      +1: You gain 2 life.
      −4: You gain 9 life.
players:
  Alice: {battlefield: [Carth the Lion, Wandering Sage]}
  Bob: {}
script:
  - {activate: Wandering Sage, ability: 2}
  - resolve: all
  - expect: {Alice: {life: 29, graveyard: {Wandering Sage: 1}}}
---
title: X loyalty finds that mana value, even his last
players:
  Alice: {battlefield: [Tezzeret the Seeker], library: [Solemn Simulacrum]}
  Bob: {}
script:
  - {activate: Tezzeret the Seeker, ability: 2, x: 5, refused: true}
  - {activate: Tezzeret the Seeker, ability: 2, x: 4}
  - resolve: all
  - expect: {Alice: {battlefield: {Solemn Simulacrum: 1}, graveyard: 1}}
---
title: His last ability wins after he has gone
players:
  Alice:
    battlefield: [{card: Jace, Wielder of Mysteries, counters: {loyalty: 8}}]
    library: [3 Lightning Bolt]
    filler: none
  Bob: {}
script:
  - {activate: Jace, Wielder of Mysteries, ability: 2}
  - resolve: all
  - expect: {winner: Alice}
---
title: Her abilities are instants only in the turn she came
players:
  Alice: {battlefield: [2 Wastes, 2 Plains], hand: [The Wandering Emperor]}
  Bob: {}
script:
  - go_to: {turn: 2, step: main1}
  - cast: The Wandering Emperor
  - resolve: all
  - {activate: The Wandering Emperor, ability: 2}
  - resolve: all
  - go_to: {turn: 4, step: main1}
  - {activate: The Wandering Emperor, ability: 1, refused: true}
