title: "107.1b (1) Power can be negative: it deals no damage, and later boosts start from there"
cards:
  - name: Plain Ox
    cost: "{3}"
    type: Creature — Ox
    pt: 3/4
    text: "{0}: This creature gets +3/+0 until end of turn."
  - name: Wither Ray
    cost: "{0}"
    type: Instant
    text: Target creature gets -X/-0 until end of turn, where X is your life total.
players:
  Alice: {battlefield: [Plain Ox], hand: [Wither Ray], life: 5}
  Bob: {}
script:
  - {cast: Wither Ray, targets: [Plain Ox]}
  - resolve: all
  - attack: [Plain Ox]
  - go_to: main2
  - expect: {Plain Ox: {pt: -2/4}, Bob: {life: 20}}
  - activate: Plain Ox
  - resolve: all
  - expect: {Plain Ox: {pt: 1/4}}
---
title: 107.1b (2) Viridian Joiner with negative power adds no mana
cards:
  - name: Wither Ray
    cost: "{0}"
    type: Instant
    text: Target creature gets -X/-0 until end of turn, where X is your life total.
players:
  Alice: {battlefield: [Viridian Joiner], hand: [Wither Ray], life: 2, mana: G}
  Bob: {}
script:
  - {cast: Wither Ray, targets: [Viridian Joiner]}
  - resolve: all
  - activate: Viridian Joiner
  - expect: {Viridian Joiner: {pt: -1/2}, Alice: {mana: G}}
---
title: 107.1b (3) Chameleon Colossus with negative power gets +0/+0
cards:
  - name: Wither Ray
    cost: "{0}"
    type: Instant
    text: Target creature gets -X/-0 until end of turn, where X is your life total.
players:
  Alice: {battlefield: [Chameleon Colossus], hand: [Wither Ray], life: 6, mana: GGGG}
  Bob: {}
script:
  - {cast: Wither Ray, targets: [Chameleon Colossus]}
  - resolve: all
  - activate: Chameleon Colossus
  - resolve: all
  - expect: {Chameleon Colossus: {pt: -2/4}}
