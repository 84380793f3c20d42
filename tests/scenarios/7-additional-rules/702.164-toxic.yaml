title: 702.164b (1) Toxic values add up
cards:
  - name: Venom Rat
    cost: "{1}"
    type: Creature — Rat
    pt: 1/1
    text: |-
      Toxic 2
      {0}: This creature gains toxic 1 until end of turn.
players:
  Alice: {battlefield: [Venom Rat]}
  Bob: {}
script:
  - activate: Venom Rat
  - resolve: all
  - attack: [Venom Rat]
  - go_to: main2
  - expect: {Bob: {counters: {poison: 3}}}
---
title: Toxic adds poison to combat damage, whatever the power
players:
  Alice: {battlefield: [Branchblight Stalker, Forest], hand: [Giant Growth]}
  Bob: {}
script:
  - attack: [Branchblight Stalker]
  - {cast: Giant Growth, targets: [Branchblight Stalker]}
  - resolve: all
  - go_to: main2
  - expect: {Bob: {life: 14, counters: {poison: 2}}}
