title: 701.20c (1) A card that is on show already can be revealed as a cost
players:
  Alice: {hand: [Silvergill Adept, Coral Merfolk], mana: UU}
  Bob: {battlefield: [Telepathy]}
script:
  - cast: Silvergill Adept
  - resolve: all
  - expect: {Alice: {battlefield: 1, hand: 2}, cites: ["701.20a"]}
---
title: A revealed card stays where it is, seen by all, and one that is looked at is seen by one
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Target player reveals their hand.
      {0}: Look at target player's hand.
players:
  Alice: {battlefield: [Workbench]}
  Bob: {hand: [Shock]}
  Carol: {hand: [Opt]}
script:
  - {activate: Workbench, ability: 1, targets: [Bob]}
  - resolve: all
  - {activate: Workbench, ability: 2, targets: [Carol]}
  - resolve: all
  - expect: {Shock: {zone: hand, seen_by: [Alice, Bob, Carol]}, Opt: {zone: hand, seen_by: [Alice, Carol]}}
---
title: A revealed card is lost to sight in a shuffle
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Reveal the top card of your library.
      {0}: Shuffle your library.
players:
  Alice: {battlefield: [Workbench], library: [Shock]}
  Bob: {}
script:
  - {activate: Workbench, ability: 1}
  - resolve: all
  - expect: {Shock: {zone: library, seen_by: [Alice, Bob]}}
  - {activate: Workbench, ability: 2}
  - resolve: all
  - expect: {Shock: {zone: library, seen_by: []}}
