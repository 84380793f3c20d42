title: A clash is won only by a higher mana value
players:
  Alice:
    battlefield: [2 Wastes, 2 Island]
    hand: [Research the Deep]
    library: [Forest, Grizzly Bears, Craw Wurm]
  Bob: {library: [Lightning Bolt, Craw Wurm]}
script:
  - cast: Research the Deep
  - choose: no
  - {choose: no, by: Bob}
  - resolve: all
  - expect: {Alice: {hand: {Research the Deep: 1}}}
---
title: The clashing player picks an opponent, and each of the two may bury their card
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Clash with an opponent. If you win, you gain 1 life.
      {0}: Each player draws a card.
players:
  Alice: {battlefield: [Workbench], library: [Grizzly Bears]}
  Bob: {library: [Hill Giant]}
  Carol: {library: [Shock]}
script:
  - {activate: Workbench}
  - resolve: all
  - choose: Carol
  - choose: no
  - {choose: yes, by: Carol}
  - {activate: Workbench, ability: 2}
  - resolve: all
  - expect: {Alice: {life: 21, hand: {Grizzly Bears: 1}}, Carol: {hand: {Wastes: 1}}}
