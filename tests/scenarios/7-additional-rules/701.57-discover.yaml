title: A discovered card that is not cast goes to the hand
players:
  Alice:
    battlefield: [Primordial Gnawer, Mountain]
    hand: [Shock]
    library: [Craw Wurm, Divination]
  Bob: {}
script:
  - {cast: Shock, targets: [Primordial Gnawer]}
  - choose: no
  - resolve: all
  - expect: {Alice: {hand: {Divination: 1}, exile: 0, library: 41}}
---
title: A player who finds nothing has still discovered
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Discover 3.
      Whenever you discover, you gain 1 life.
players:
  Alice: {battlefield: [Workbench]}
  Bob: {}
script:
  - {activate: Workbench}
  - resolve: all
  - expect: {Alice: {life: 21, library: 40, hand: 0}}
---
title: The discovered card counts though it went to the hand
players:
  Alice: {hand: [Hit the Mother Lode], mana: RRRRRRR, library: [Hill Giant]}
  Bob: {}
script:
  - cast: Hit the Mother Lode
  - resolve: all
  - choose: no
  - expect: {Alice: {hand: {Hill Giant: 1}, battlefield: {Treasure: 6}}}
