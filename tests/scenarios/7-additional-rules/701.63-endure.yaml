title: A creature that has gone endures as a Spirit
players:
  Alice: {battlefield: [2 Wastes, 2 Plains, Mountain], hand: [2 Fortress Kin-Guard, Shock]}
  Bob: {}
script:
  - cast: Fortress Kin-Guard
  - resolve: 1
  - {cast: Shock, targets: [Fortress Kin-Guard]}
  - resolve: all
  - expect: {Spirit: {pt: 1/1, colors: W}}
  - cast: Fortress Kin-Guard
  - choose: counters
  - resolve: all
  - expect: {Fortress Kin-Guard: {counters: {+1/+1: 1}}}
---
title: Enduring 0 makes no Spirit
cards:
  - name: Workbench
    cost: "{1}"
    type: Artifact
    text: |-
      {0}: Exile target creature.
  - name: Old Ox
    cost: "{1}"
    type: Creature — Ox
    pt: 2/2
    text: |-
      {X}: This creature endures X.
players:
  Alice: {battlefield: [Workbench, Soul Warden, Old Ox]}
  Bob: {}
script:
  - {activate: Old Ox, x: 0}
  - {activate: Workbench, targets: [Old Ox]}
  - resolve: all
  - expect: {Alice: {life: 20}}
